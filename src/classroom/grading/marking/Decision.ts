import * as v from 'valibot';

export const mostWeight = 1000;

const upTo = (most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.minValue(0), v.maxValue(most));

/** What each topic's value may be. */
const topics = {
  /** A share of its part's weight. */
  mark: upTo(1),
  comment: v.string(),
  /** A comment as it was when it was last given to other students. */
  shared: v.string(),
  late: v.boolean(),
  missing: v.picklist(['zero', 'excused']),
  weight: upTo(mostWeight),
  latePenalty: upTo(100),
  exercises: v.string(),
  owner: v.string(),
  test: v.string(),
};

export type Topic = keyof typeof topics;

/** The topic, then whose and which: `['mark', student, exercise, 'why']`. */
export type About = [Topic, ...string[]];

/** Null is a decision too: the teacher took the earlier one back. */
export type Value = number | string | boolean | null;

/** What a teacher says about one thing. */
export interface MarkingChange {
  about: About;
  value: Value;
  /** The fingerprint of the answer that the teacher had in front of them. */
  answer?: string;
}

/** A change as it is stored. */
export interface Decision extends MarkingChange {
  /** How many times each marker has changed it. */
  edits: Record<string, number>;
}

export const decisionShape: v.GenericSchema<unknown, Decision> = v.pipe(
  v.object({
    about: v.tupleWithRest([v.keyof(v.object(topics))], v.string()),
    value: v.nullable(v.union([v.number(), v.string(), v.boolean()])),
    answer: v.optional(v.string()),
    edits: v.pipe(
      v.record(v.string(), v.pipe(v.number(), v.integer())),
      v.minEntries(1),
    ),
  }),
  v.check(({ about, value }) => isAllowed(about[0], value)),
);

export function isAllowed(topic: Topic, value: unknown): boolean {
  return value === null || v.is(topics[topic], value);
}

/** Was `a` made by someone who had seen `b`? */
export function follows(a: Decision, b: Decision): boolean {
  return Object.entries(b.edits).every(([who, n]) => a.edits[who] >= n);
}
