import type { Press, Sight, Visit } from './fake/messages';
import type { RunLog } from './ProjectRunner';

/** Shows the first moment at which the two games part, if they do. */
export function firstDifference(
  visits: Visit[],
  yours: RunLog[],
  ours: RunLog[],
): string[] {
  for (const [index, { query, actions }] of visits.entries()) {
    const expected = ours[index].moments;
    const { moments } = yours[index];
    const at = moments.findIndex((m, n) => essence(m) !== essence(expected[n]));
    if (at < 0) continue;
    return [
      `${query && `With ${query} in the address. `}${whenIn(actions[at])}`,
      ...sideBySide({
        ...(at > 0 && { before: expected[at - 1] }),
        expected: expected[at],
        yours: moments[at],
      }),
    ];
  }
  if (yours.some(({ error }) => error)) return [];
  const varies = ([first, second]: RunLog[]): boolean =>
    first.seeds[0] !== second.seeds[0];
  if (varies(ours) && !varies(yours)) {
    return ['Yours deals the same pieces on every visit. Look at its seed.'];
  }
  return Object.entries(ours[0].numbers).flatMap(([name, right]) => {
    const given = yours[0].numbers[name] ?? right;
    return given === right ? [] : [`${name} is ${given}`, `and not ${right}.`];
  });
}

/** The colours, shapes and words that only one of the games showed. */
export function otherLooks(yours: RunLog[], ours: RunLog[]): string[] {
  const [given, wanted] = [yours, ours].map((recordings) => [
    ...new Set(
      recordings.flatMap(({ looks, moments }) => [
        ...looks,
        ...moments.flatMap(({ texts }) =>
          texts.map(([, t]) => `The words ${t}`),
        ),
      ]),
    ),
  ]);
  const lacking = (these: string[], those: string[]): string[] => {
    const known = new Set(those.map((look) => look.toLowerCase()));
    return these.filter((look) => !known.has(look.toLowerCase())).slice(0, 4);
  };
  return [
    ...lacking(given, wanted).map((look) => `-${look}`),
    ...lacking(wanted, given).map((look) => `+${look}`),
  ];
}

/** A reader's own wording is a matter of looks, but a number is not. */
function essence({ rows, texts }: Sight): string {
  const numbers = texts.map(([, text]) => text.match(/\d+|NaN/g) ?? '…');
  return JSON.stringify([rows, numbers]);
}

function whenIn([key, times]: Press): string {
  if (times === 0) return 'When the page opens:';
  if (key === 'wait') return 'After a moment of gravity:';
  return `After the key ${key}${times > 1 ? `, ${times} times` : ''}:`;
}

function sideBySide(moments: Record<string, Sight>): string[] {
  const columns = Object.entries(moments).map(([title, { rows, texts }]) => [
    title,
    ...rows,
    ...texts.map(([where, text]) => `${where} ${text}`.slice(0, 16)),
  ]);
  const height = Math.max(...columns.map((column) => column.length));
  return Array.from({ length: height }, (_, row) =>
    columns.map((column) => (column[row] ?? '').padEnd(18)).join(''),
  ).map((row) => row.trimEnd());
}
