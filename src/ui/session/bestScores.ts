import * as v from 'valibot';

/** The best score of each mode, under the mode's name. */
export const bestScoresShape = v.record(
  v.string(),
  v.pipe(v.number(), v.integer(), v.minValue(0)),
);

export type BestScores = v.InferOutput<typeof bestScoresShape>;
