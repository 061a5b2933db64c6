/** How games are set up. A missing seed is random; a level, the setting. */
export interface SetUp {
  mode: string;
  seed?: number;
  level?: number;
}

/** Reads `?mode=&seed=&level=`, and says what it had to ignore. */
export function readAddress(
  search: string,
  modeNames: string[],
  usualMode: string,
  warn: (message: string) => void,
): SetUp {
  const query = new URLSearchParams(search);

  function wholeNumber(
    name: string,
    [least, most]: [number, number],
    instead: string,
  ): number | undefined {
    const text = query.get(name);
    if (text === null) return undefined;
    const value = /^\d+$/.test(text) ? Number(text) : NaN;
    if (value >= least && value <= most) return value;
    warn(
      `The ${name} ${quote(text)} is not a whole number from ${least} to ` +
        `${most}, so ${instead}.`,
    );
    return undefined;
  }

  const asked = query.get('mode') ?? usualMode;
  const mode =
    modeNames.find((name) => name === asked) ??
    modeNames.find((name) => name.toLowerCase() === asked.toLowerCase());
  if (!mode) {
    const known = modeNames.join(', ');
    warn(
      `The mode ${quote(asked)} is not one of ${known}, so this is ${usualMode}.`,
    );
  }
  return {
    mode: mode ?? usualMode,
    seed: wholeNumber('seed', [0, 2 ** 32 - 1], 'the pieces are random'),
    level: wholeNumber('level', [1, 9999], 'the usual starting level is used'),
  };
}

export function quote(text: string): string {
  return `“${text.length > 30 ? `${text.slice(0, 30)}…` : text}”`;
}

/** Changes parts of the address without loading it. Null removes a part. */
export function writeAddress(parts: Record<string, string | null>): void {
  const url = new URL(location.href);
  for (const [name, value] of Object.entries(parts)) {
    if (value === null) url.searchParams.delete(name);
    else url.searchParams.set(name, value);
  }
  url.search = url.search.replaceAll('%2C', ',');
  try {
    if (url.href !== location.href) history.replaceState(null, '', url);
  } catch {
    // A page inside the lab has no address of its own to change.
  }
}
