// A listing that is left out, or made in part, fails a goal. The judge may
// never be unsure of one: they use nothing that the tutorial does not.
import { withoutEachListing, withoutEachStatement } from './unfinished';
import { useJudge } from './useJudge';

const { judge, outcomeOf } = useJudge();
const painter = 'src/page/CanvasPainter.ts';

/** What a step can do without and still be right, by step. */
const dispensable = {
  // Colours and letters are the reader's, and at first nothing moves.
  1: [
    'src/main.ts pen.clearRect(0, 0, columns * size, rows * size);',
    "src/main.ts pen.strokeStyle = '#3a424d';",
  ],
  2: ["src/main.ts pen.fillStyle = '#e0b252';"],
  3: [
    `${painter} this.pen.font = 'bold 16px sans-serif';`,
    `${painter} this.pen.textAlign = 'center';`,
    `${painter} this.pen.strokeStyle = '#3a424d';`,
    `${painter} this.pen.fillStyle = colours[kind] ?? '#4c5664';`,
    `${painter} this.pen.fillStyle = '#171b21';`,
    `${painter} this.pen.fillText(kind, x + size / 2, y + 21);`,
  ],
  // It then asks all four squares, which the step's own answer allows.
  9: ['src/pieces/I.ts in checkAndMoveDown'],
  // The mistake that the step makes on purpose, and takes back.
  12: ['src/main.ts in onKey'],
  // Dice that are stirred less are still dice.
  20: [
    'src/game/Dice.ts bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);',
    'src/game/Dice.ts bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);',
  ],
  // It removes two imports that are no longer used.
  21: ['src/main.ts at the top'],
  // The next line refuses the same values, in other words.
  22: ["src/game/Game.ts if (typeof milliseconds !== 'number') {"],
  // P then also starts a new game, and Enter is also left to the browser.
  25: ['src/main.ts break;', 'src/main.ts break;'],
};

test.each(judge.steps)('step $number', async ({ number }) => {
  const projects = [
    ...withoutEachListing(number),
    ...withoutEachStatement(number),
  ];
  const passing: string[][] = [];
  for (const { name, files } of projects) {
    const outcome = await outcomeOf(number, files);
    if (outcome !== 'notDone') passing.push([name, outcome]);
  }
  expect(projects.length).toBeGreaterThan(0);
  expect(passing).toEqual(
    (dispensable[number] ?? []).map((name) => [name, 'done']),
  );
});
