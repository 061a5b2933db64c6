import { readTutorial } from '../../../../src/classroom/build/tutorial/source';
import { Project } from '../../../../src/classroom/pages/tutorial/Project';
import {
  keepOwnLines,
  linesToPutBack,
  watchOwnLines,
} from '../../../../src/classroom/pages/tutorial/readersNotes';
import { listingsOf } from '../../../../src/classroom/tutorial/listings';
import { FakeBrowser, useStillClock } from '../shared/support/storage';

useStillClock();
const { steps, plans } = readTutorial();
const main = 'src/main.ts';

function turnTo(project: Project, number: number) {
  const listings = listingsOf(plans[number - 1], steps[number - 2].files);
  project.open(steps[number - 1], listings);
  return project;
}

async function openAt(number: number) {
  const work = await new FakeBrowser().openAs('Ann', 'tutorial');
  return turnTo(new Project(steps, work), number);
}

const verdict = (step, outcome, unmetSteps: number[] = []) => ({
  ...{ step, outcome, goals: [], typeErrors: [], differences: [] },
  earlierGoals: unmetSteps.map((number) => ({ step: number })),
});

test('steps that were turned past unchecked get their ticks later', async () => {
  const project = await openAt(2);
  project.type(main, '// mine');
  turnTo(project, 6).tick(verdict(6, 'notDone', [5]));
  expect(project.progress).toMatchObject({ step: 5, done: [2, 3, 4] });
  project.tick(verdict(6, 'done'));
  expect(project.progress.done).toEqual([2, 3, 4, 5, 6]);
});

test('code that was only given gets no tick', async () => {
  const project = await openAt(6);
  project.tick(verdict(6, 'notDone'));
  project.type(main, '// mine');
  project.tick(verdict(6, 'notDone'));
  expect(project.progress).toMatchObject({ step: 6, done: [] });
});

test('what the button made is still known when its files come back', async () => {
  const project = await openAt(2);
  project.change(steps[1].files, project.listings);
  project.startFromStep();
  expect(project.progress.buttonSteps).toEqual([]);
  project.replace({ ...steps[1].files }, 'Before a project was loaded');
  expect(project.progress.buttonSteps).toEqual([2]);
});

test('a reader’s own lines are shown from their replacing until they are back', async () => {
  const project = await openAt(2);
  const listing = project.listings.find(({ path }) => path === main)!;
  project.type(main, `${project.files[main]}const mine = 1;\n`);
  keepOwnLines(project, listing);
  expect(linesToPutBack(project)).toEqual({});
  project.type(main, listing.after!);
  expect(linesToPutBack(project)).toEqual({ [main]: ['const mine = 1;'] });
  project.type(main, `${listing.after}  const mine = 1;`);
  expect(linesToPutBack(project)).toEqual({});
});

test('own lines of two files are shown, in whatever order they are replaced', async () => {
  const project = await openAt(11);
  const replaced = project.listings.filter(
    ({ hunk, before }) => !hunk && before,
  );
  for (const [at, listing] of replaced.entries()) {
    project.type(listing.path, `${listing.before}const mine${at} = 1;\n`);
    keepOwnLines(project, listing);
  }
  for (const { path, after } of replaced) project.type(path, after!);
  expect(linesToPutBack(project)).toEqual({
    'src/pieces/O.ts': ['const mine0 = 1;'],
    'src/pieces/I.ts': ['const mine1 = 1;'],
  });
});

describe('a file that is retyped by hand', () => {
  const mine = 'setInterval(fall, 300);';
  const faster = (number: number) =>
    steps[number - 1].files[main].replace('fall, 500', 'fall, 300');

  async function reachStep3() {
    const project = await openAt(2);
    watchOwnLines(project);
    project.type(main, faster(2));
    return turnTo(project, 3);
  }

  test('shows the lost lines, even after a look at other steps', async () => {
    const project = await reachStep3();
    expect(linesToPutBack(project)).toEqual({});
    project.type(main, '');
    turnTo(turnTo(project, 2), 3).type(main, steps[2].files[main]);
    expect(linesToPutBack(turnTo(project, 4))).toEqual({ [main]: [mine] });
  });

  test('does not ask for a line that is changed at a later step', async () => {
    const project = await reachStep3();
    project.type(main, faster(3));
    turnTo(project, 4).type(main, steps[3].files[main]);
    expect(linesToPutBack(project)).toEqual({});
  });

  test('is not expected of a reader who only looks back', async () => {
    const project = await openAt(6);
    watchOwnLines(project);
    project.type(main, faster(5));
    turnTo(project, 3).type(main, steps[4].files[main]);
    expect(linesToPutBack(project)).toEqual({});
  });
});
