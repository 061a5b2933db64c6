/** The nudge rounds 1.005 up, though it is stored as a little less. */
export function hundredths(marks: number): number {
  return Math.round(marks * 100 + 1e-9) / 100;
}

/** Rounded, for a spreadsheet. A mark that is missing leaves its cell empty. */
export function amountText(
  marks: number | undefined,
  decimalComma: boolean,
): string {
  if (marks === undefined) return '';
  return String(hundredths(marks)).replace('.', decimalComma ? ',' : '.');
}
