/** A date and a time, as the user's own browser writes them. */
export function localTimeText(time: number): string {
  const style = { dateStyle: 'medium', timeStyle: 'short' } as const;
  return new Date(time).toLocaleString(undefined, style);
}
