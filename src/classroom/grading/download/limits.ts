import { InputError } from '../../coursework/InputError';

/** What one submission may hold. docs/teacher/grading.md states the same figures. */
export const downloadLimits = {
  entries: [200_000, 'entries in its zips'],
  files: [10_000, 'files outside node_modules and dot-folders'],
  fileBytes: [1_000_000, 'bytes in one answer file'],
  answerBytes: [20_000_000, 'bytes of answers'],
  zips: [500, 'zips'],
  zipBytes: [500_000_000, 'bytes of zips that must be unpacked'],
  zipDepth: [4, 'levels of zip within zip'],
  folderDepth: [40, 'levels of folders'],
} as const;

type Limit = keyof typeof downloadLimits;

export class PastLimit extends InputError {}

export function pastLimit(limit: Limit, amount: number): string | undefined {
  const [most, what] = downloadLimits[limit];
  if (amount <= most) return;
  return `It is past the limit of ${most.toLocaleString('en')} ${what}.`;
}

export function refuseOver(limit: Limit, amount: number): void {
  const excess = pastLimit(limit, amount);
  if (excess) throw new PastLimit(excess);
}

/** Running totals for one submission. */
export class Budget {
  private readonly spent = new Map<Limit, number>();

  spend(limit: Limit, amount = 1): void {
    const total = (this.spent.get(limit) ?? 0) + amount;
    this.spent.set(limit, total);
    refuseOver(limit, total);
  }
}
