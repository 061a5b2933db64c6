// Four choices for a question, with the true one in the place that is given.
// Of each list that comes in, the first is true and the rest are misreadings.
import type { SeededRandom } from './SeededRandom';

/** They are in rising order, so the true one's size does not betray it. */
export function numberChoices(
  [truth, ...mistaken]: number[],
  place: number,
  chance: SeededRandom,
): number[] {
  const near = [1, 2, 3, 4, 5].flatMap((gap) => [truth - gap, truth + gap]);
  const wrong = [
    ...new Set([...chance.shuffle(mistaken), ...chance.shuffle(near)]),
  ];
  const smaller = wrong.filter((each) => each < truth && each > 0);
  const larger = wrong.filter((each) => each > truth);
  return [
    ...smaller.slice(0, place),
    truth,
    ...larger.slice(0, 3 - place),
  ].sort((a, b) => a - b);
}

export function callChoices(
  runs: string[][],
  place: number,
  chance: SeededRandom,
): string[] {
  const [truth, ...wrong] = new Set(
    runs.filter((calls) => calls.length <= 6).map((calls) => calls.join(', ')),
  );
  const choices = chance.shuffle(wrong).slice(0, 3);
  choices.splice(place, 0, truth);
  return choices;
}
