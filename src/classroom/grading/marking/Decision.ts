import { InputError } from '../../coursework/InputError';

const markingFormat = 1;
const markingKind = 'falling-classes-marking';

/** Null is a decision too: the teacher took the earlier one back. */
export type Value = number | string | boolean | null;

/** One thing that a teacher decided. */
export interface Decision {
  /** The topic, then whose and which: `['mark', student, exercise, 'why']`. */
  about: [Topic, ...string[]];
  value: Value;
  /** The fingerprint of the answer that the teacher had in front of them. */
  answer?: string;
  /** How many times each marker has changed it. */
  edits: Record<string, number>;
}

const upTo =
  (most: number) =>
  (value: unknown): boolean =>
    typeof value === 'number' && value >= 0 && value <= most;
const isText = (value: unknown): boolean => typeof value === 'string';

export const mostWeight = 1000;

/** What each topic's value may be. A mark is a share of its part's weight. */
const topics = {
  mark: upTo(1),
  comment: isText,
  late: (value: unknown): boolean => typeof value === 'boolean',
  weight: upTo(mostWeight),
  latePenalty: upTo(100),
  exercises: isText,
  owner: isText,
  test: isText,
};

export type Topic = keyof typeof topics;

export function isAllowed(topic: Topic, value: unknown): boolean {
  return (
    Object.hasOwn(topics, topic) && (value === null || topics[topic](value))
  );
}

/** Was `a` made by someone who had seen `b`? */
export function follows(a: Decision, b: Decision): boolean {
  return Object.entries(b.edits).every(([who, n]) => a.edits[who] >= n);
}

export function markingText(decisions: Decision[]): string {
  const lines = decisions.map((each) => JSON.stringify(each)).join(',\n');
  return `{"kind":"${markingKind}","format":${markingFormat},"decisions":[\n${lines}\n]}\n`;
}

/** A damaged file is still known by its beginning. */
export function looksLikeMarking(text: string): boolean {
  return text.slice(0, 200).includes(markingKind);
}

export function readDecisions(text: string): Decision[] {
  if (!looksLikeMarking(text)) {
    throw new InputError('It is not a file that “Save my marking” wrote.');
  }
  const damaged = new InputError('This marking is damaged.');
  let json;
  try {
    json = JSON.parse(text);
  } catch {
    throw damaged;
  }
  if (json?.format > markingFormat) {
    throw new InputError(
      `This marking has format ${json.format}, from a newer Falling Classes. ` +
        `This version reads format ${markingFormat}.`,
    );
  }
  const { format, decisions } = json ?? {};
  if (format !== markingFormat || !Array.isArray(decisions)) throw damaged;
  if (!decisions.every(isDecision)) throw damaged;
  return decisions;
}

function isDecision(json: Partial<Decision> | null): boolean {
  const { about, value, answer = '', edits } = json ?? {};
  const counts = Object.values(edits ?? {});
  return (
    Array.isArray(about) &&
    [...about, answer].every(isText) &&
    isAllowed(about[0], value) &&
    counts.length > 0 &&
    counts.every(Number.isInteger)
  );
}
