import { verdictText } from '../../../../src/classroom/checker/verdictText';
import {
  example,
  exampleProject,
} from '../../../../src/classroom/coursework/authoring/example';
import { withFile } from '../../../../src/classroom/coursework/authoring/layout';
import {
  hasFault,
  prove,
  refuseUnsound,
} from '../../../../src/classroom/coursework/authoring/prove';
import { pairAnswers } from '../../../../src/classroom/coursework/merge';
import { powerUps, strangePieces } from '../../../exercises/support/projects';
import {
  edited,
  read,
  sandbox,
} from '../../coursework/authoring/support/authoring';
import { course } from '../support/course';

const project = course.exercises.find(({ label }) => label === 'd8')!;
const { starter } = project;
const check = (files) => sandbox.check(project.id, files);
const failures = ({ checks }) =>
  checks.filter(({ status }) => status === 'failed');

describe('the facts', () => {
  test('the starter plays and passes its test, and a plan is work', async () => {
    expect((await check(starter)).status).toBe('untouched');
    const planned = await check(edited(starter, 'play it:', 'play it: Bombs.'));
    expect(planned.status).toBe('passed');
    expect(planned.mutants).toEqual({ possible: 0, tried: 0, missed: [] });
  });

  test('name each test, piece and game, whatever the files are called', async () => {
    const verdict = await check(strangePieces);
    expect(verdict).toMatchObject({ status: 'passed', typeErrors: [] });
    expect(verdict.checks.map(({ name }) => name)).toEqual([
      'testTheThirdIsRare passes',
      'Ring keeps the contract of a piece',
      'Stairs keeps the contract of a piece',
      '3 seeded games of strange run without an error',
    ]);
  });

  test('a further test catches the mutants of what it tests', async () => {
    const missed = async (files) =>
      (await check(files)).mutants!.missed.map(({ diff }) => diff).join('\n');
    expect(await missed(powerUps)).toContain('- game.score += this.points;');
    expect(await missed(powerUps)).not.toContain('+ for (let h = 1;');
    const test = `import { Game } from 'falling-classes';
      import { Jackpot } from './powers/powerUps';
      export function testJackpot() {
        const game = new Game();
        game.score = 1;
        new Jackpot(5).use(game);
        if (game.score !== 6) throw new Error('No jackpot');
      }`;
    const more = { ...powerUps, 'Jackpot.test.ts': test };
    expect(await missed(more)).not.toContain('this.points');
  });

  test('a test that tests nothing catches nothing', async () => {
    const idle = 'export function testNothing() {}';
    const { mutants } = await check({ ...powerUps, 'powers.test.ts': idle });
    expect(mutants!.tried).toBeGreaterThan(10);
    expect(mutants!.missed).toHaveLength(mutants!.tried);
  });

  test.each([
    ['a failing test', powerUps, 'h = 0', 'h = 1', 'but got "#........."'],
    [
      'a test with no export',
      powerUps,
      'export function test',
      'function test',
      'is not exported',
    ],
    [
      'an async test',
      powerUps,
      'function testBombEmptiesTheBottomRow(): void',
      'async function testBomb()',
      'is not async',
    ],
    [
      'an error after the third line',
      powerUps,
      ' % this.powers.length',
      '',
      'PowerGame.ts',
    ],
    ['a score that is no number', powerUps, '(500)', '(0 / 0)', 'score is NaN'],
    [
      'a piece that passes walls',
      strangePieces,
      'LeftIfClear(...this.squares)',
      'LeftIfClear(this.s2)',
      'Ring.checkAndMoveToLeft()',
    ],
    [
      'an endless loop',
      powerUps,
      'this.used += 1;',
      'while (this.used < 1) {}',
      'loop that never ends',
    ],
    [
      'a renamed file',
      powerUps,
      './PowerGame',
      './Old',
      'There is no file ./Old.',
    ],
    ['a typo', powerUps, 'Bomb(), new', 'Bomb() new', 'a comma is missing'],
  ])('tell of %s', async (_, files, old, by, says) => {
    const verdict = await check(edited(files, old, by));
    expect(verdictText(verdict)).toContain(says);
    expect(verdict.status).toBe('failed');
  });

  test('no mutant counts as caught by a test that fails already', async () => {
    const verdict = await check(edited(powerUps, 'h = 0', 'h = 1'));
    expect(failures(verdict)).toMatchObject([
      { failure: { place: { file: 'powers.test.ts', line: 8 } } },
    ]);
    expect(verdict.mutants).toBeUndefined();
  });

  test('say what was not tried', async () => {
    const hidden = 'class Odd extends T {}\nexport function testOdd() {}';
    const { notes } = await check({
      'main.ts': `import { T } from 'falling-classes';\n${hidden}`,
    });
    expect(notes).toEqual([
      expect.stringContaining('No game was played'),
      expect.stringContaining('Odd was not held to the contract'),
      expect.stringContaining('There are no tests'),
      'testOdd was not run, as main.ts does not end in .test.ts.',
    ]);
  });
});

describe('the files', () => {
  const many = (count, text) =>
    Object.fromEntries([...Array(count).keys()].map((n) => [`f${n}.ts`, text]));

  test.each([
    [{ ...starter, ...many(17, '') }, '21 .ts files. A project may have 20.'],
    [{ ...starter, ...many(1, ' '.repeat(50_001)) }, 'f0.ts is too long'],
    [
      { ...starter, ...many(3, ' '.repeat(40_000)) },
      'A project may have 100000.',
    ],
    [many(1, ''), 'main.ts is missing'],
  ])('are refused past a limit (%#)', async (files, says) => {
    expect((await check(files)).error?.message).toContain(says);
  });

  test('that were deleted do not come back with a hand-in', () => {
    const exercises = { [project.id]: { files: powerUps, changedAt: 1 } };
    const handIn = { name: 'Ada', savedAt: 1, exercises };
    const [offer] = pairAnswers(handIn, [project], () => undefined);
    expect(offer.theirs.files).toEqual(powerUps);
  });

  test('can be played while a test is half written', async () => {
    const files = { ...powerUps, 'powers.test.ts': 'export function (' };
    const script = await sandbox.ask('playScript', [[project.id, files]]);
    expect(script).toContain('Jackpot');
  });
});

describe('a teacher’s own', () => {
  test('is proved with no solution, and its brief shows the rubric', async () => {
    const own = await read(exampleProject);
    expect(own).toMatchObject({ isProject: true, points: 0 });
    expect(own.readme).toMatch(/out of 4[^]*Tests every rule/);
    expect(hasFault(await prove(own, sandbox))).toBe(false);
  });

  test('is refused if its starter does not compile', async () => {
    const own = await read(edited(exampleProject, 'extends Game', 'extends G'));
    await expect(refuseUnsound(own, sandbox)).rejects.toThrow('not compile');
  });

  test('needs a rubric, or else the solution is missing', async () => {
    const { 'README.md': readme, 'starter/HeavyT.ts': code } = example;
    const folder = { 'README.md': readme, 'starter/HeavyT.ts': code };
    await expect(read(folder)).rejects.toThrow('has a rubric.md instead');
  });

  test('stays a project when a file is added', () => {
    expect(withFile(exampleProject, 'Rule.ts')).toEqual({
      ...exampleProject,
      'starter/Rule.ts': '',
    });
  });
});
