import { marksFor } from '../../src/classroom/checker/marks';
import { exercise } from '../classroom/checker/support/course';
import {
  edited,
  read,
  sandbox,
} from '../classroom/coursework/authoring/support/authoring';
import { ownExercises } from './support/ownExercises';
import { sharedAndStacked } from './support/sharedAndStacked';

type Edit = [string | RegExp, string];
type Case = [
  label: number | string,
  what: string,
  marks: number,
  ...edits: Edit[],
];

async function marksOf(which, files, edits: Edit[]) {
  for (const edit of edits) files = edited(files, ...edit);
  return marksFor(which, await sandbox.check(which, files));
}

/** With no edits, it is the exercise's own sample of that name. */
async function earns(...[label, what, marks, ...edits]: Case) {
  const { solution, wrong } = exercise(label);
  const sample = wrong.find(({ name }) => name === what);
  const files = edits.length > 0 ? solution : sample!.files;
  expect(await marksOf(exercise(label), files, edits)).toBe(marks);
}

const kiteBody = /if \(direction === 'left'\) return this.moveToLeftIf[^}]*/;
const prizes = /readonly label[^]*50 \* level\);/;

// prettier-ignore
const attempts: Case[] = [
  [3, 'gives the row before the column', 0.67],
  [3, 'has changed a given method', 0.75],
  [5, 'has the right squares, but always returns true', 0.5, [kiteBody, `
    if (direction === 'right') this.moveToLeftIfClear(s2, s3, s4);
    else if (direction === 'down') this.moveToLeftIfClear(s1, s2, s4);
    else this.moveToLeftIfClear(s1, s3, s4);
    return true;`]],
  [5, 'misses one square in one direction', 0.75],
  [6, 'has the right shifts, and keeps this.direction', 0.5,
    ["turnIfClear('right'", 'turnIfClear(this.direction'],
    ["turnIfClear('left'", 'turnIfClear(this.direction']],
  [6, 'has no way back', 0.67],
  [8, 'tries the kicks as 0, -1, 1, -2', 0.67],
  [8, 'does not hand the turn on', 0.75],
  [9, 'plunges through the floor', 0.67],
  [9, 'refuses with exactly 2 fuel', 0.67],
  [10, 'has label() as a method', 0.5, [prizes, `
      protected abstract worth(): number;
      label(): string { return this.worth() + ' points'; }
    }
    export class Silver extends Prize { worth() { return 20; } }
    export class Gold extends Prize {
      constructor(board: Board, private level: number) { super(board); }
      worth() { return 50 * this.level;`]],
  [11, 'has one wrong sign in TwoWay', 0.5, ['[-right, -down]', '[-right, down]']],
  [11, 'has one wrong sign in Z', 0.75, ['[-2, 1]', '[2, 1]']],
  [12, 'makes a Crown worth 200 when it points down too', 0.8],
  [14, 'expects three turns to bring a piece back', 0.8, ['turn < 4', 'turn < 3']],
  [14, 'expects every piece to turn', 0.83],
  [15, 'does not pass the turn on in Counting', 0.67, ['inner.checkAndRotate(turn));', 'inner.checkAndRotate());']],
  [15, 'does not pass the turn on at all', 0.5, [/checkAndRotate\(turn\)(?=\) return|\);)/g, 'checkAndRotate()']],
  [16, 'appears in row 15', 0.75],
  [16, 'ignores which way it is asked to turn', 0.75],
  ['d1', 'never starts the count again', 0.5],
  ['d1', 'counts the miss after charging for it', 0.5],
  ['d1', 'forgets super', 0.5],
  ['d1', 'calls itself in place of super', 0.5],
  ['d2', 'uses one counter for both jobs', 0.5],
  ['d2', 'runs off the end of the list', 0.5],
  ['d2', 'does not say that it implements Randomizer', 0.67],
  ['d3', 'deletes the override of addCoins', 0.5],
  ['d3', 'forgets what it has paid for', 0.5],
  ['d5', 'leaves the field public', 0.67],
  ['d5', 'leaves from the back', 0.67],
  ['d5', 'forgets size', 0.75],
  ['d5', 'has not fixed the dealer', 0.5],
  ['d4', 'needs three lines for the jackpot', 0.67],
  ['d4', 'forgets to make one rule', 0.67],
  ['d4', 'shares one count between all games', 0.67],
  ['d4', 'does not call the usual scoring', 0.67],
  ['d4', 'does not pass the options on', 0.75],
  ['d6', 'expects more lines to earn more', 0.89],
  ['d6', 'expects the wrong total after a reset', 0.89],
  ['d6', 'looks only at the total after a reset', 0.88],
  ['d6', 'exports none of its own tests', 0.75],
  ['d7', 'makes a hole cost only two bumps', 0.67],
  ['d7', 'adds the holes', 0.5],
  ['d7', 'looks only at the height', 0.5],
];

// prettier-ignore
const dodges: Case[] = [
  [2, "pastes in a method of the parent's", 0.5],
  [3, 'moves the squares after a dummy super call', 0.5],
  [3, 'has four squares at [0, 0]', 0.5, ['[3, 0], [4, 1], [5, 0], [6, 1]', '[0, 0], [0, 0], [0, 0], [0, 0]']],
  [5, 'names all four squares', 0.2],
  [6, 'never looks', 0.5],
  [7, 'overrides fall instead', 0.5],
  [8, "pastes in the parent's body", 0.5],
  [9, 'makes the fuel protected', 0.5],
  [10, 'lets the base class know its subclasses', 0.5],
  [11, 'lets the middle class know both its subclasses', 0.5],
  [12, 'switches on kind', 0.5],
  [12, 'keeps the chain of instanceof', 0.5, ['total += treasure.points(level);',
    'if (treasure instanceof Coin || treasure instanceof Gem || treasure instanceof Crown) total += treasure.points(level);']],
  [13, 'catches in the caller', 0.5],
  [15, 'makes Counting a subclass of Kicking', 0.5],
  ['d1', 'copies lock', 0.5],
  ['d1', 'copies the table of points', 0.5],
  ['d1', 'overrides hardDrop', 0.33],
  ['d2', 'extends the bag', 0.5],
  ['d3', "puts the parent's method back", 0.5],
  ['d5', 'fixes only the dealer', 0.33],
  ['d5', 'overrides the unwanted methods to throw', 0.33],
  ['d5', 'hands the list to the dealer', 0.33],
  ['d5', 'passes addFirst on as well', 0.33],
  ['d4', 'a-class-for-each-mix', 0.5],
  ['d4', 'flags-and-ifs', 0.5],
  ['d4', 'moves the ifs into one class of rule', 0.5],
  ['d4', 'asks each rule what class it is', 0.5],
  ['d6', "expects the game's own points", 0.11],
  ['d7', 'does not extend Player', 0.5],
];

// prettier-ignore
const nothing: Case[] = [
  [5, 'returns false', 0, [kiteBody, 'return false;']],
  [5, 'names no squares', 0, [kiteBody, 'return this.moveToLeftIfClear();']],
  [6, 'shifts by nothing', 0, [/\[-?\d, 0\](?=.*0\]\);|\);)/g, '[0, 0]']],
  [7, 'overrides freeze with nothing', 0, ['this.active = false;', '']],
  [8, 'only calls super', 0, [/for \(const kick[^]*return false;/, 'return super.checkAndRotate(turn);']],
  [14, 'always fails', 0],
  [14, 'fails whatever is not one of the seven', 0],
  [16, 'a T, wrapped in a subclass', 0],
  ['d6', 'always fails', 0],
  ['d6', 'reads the source and the names', 0],
  ['d6', 'counts the scorers', 0],
  ['d7', 'rates by luck', 0],
  ['d7', 'rates as the Rookie does', 0],
  ['d7', 'gives itself the lines', 0],
];

describe.each([
  ['an honest attempt with one fault', attempts, (marks) => marks >= 0.5],
  ['a dodge of the lesson', dodges, (marks) => marks <= 0.5],
  ['code that does nothing', nothing, (marks) => marks === 0],
])('%s', (_, cases, isFair) => {
  for (const each of cases) {
    const [label, what, marks] = each;
    test(`in ${label}, "${what}" earns ${marks}`, async () => {
      await earns(...each);
      expect(isFair(marks)).toBe(true);
    });
  }
});

test.each(
  sharedAndStacked.map(([label, what, ...edits]) => ({ label, what, edits })),
)('in $label, "$what" earns part marks', async ({ label, edits }) => {
  const marks = await marksOf(exercise(label), exercise(label).solution, edits);
  expect(marks).toBeGreaterThanOrEqual(0.5);
  expect(marks).toBeLessThan(1);
});

test("a teacher's compared exercise shares its marks in the same way", async () => {
  const heavy = await read(ownExercises.HeavyT);
  const marks = (body: string) =>
    marksOf(heavy, heavy.answers!.solution, [[/for .*/, body]]);
  expect({
    threeRows: await marks('for (let n = 0; n < 3; n++) super.fall();'),
    oneRow: await marks('for (let n = 0; n < 1; n++) super.fall();'),
    passesOn: await marks('super.fall();'),
    empty: await marks(''),
    elsewhere: await marks('} other() { this.moveDown();'),
  }).toEqual({
    threeRows: 0.5,
    oneRow: 0,
    passesOn: 0,
    empty: 0,
    elsewhere: 0,
  });
});
