import { readTutorial } from '../../../src/classroom/build/tutorial/source';
import { NewerFormat } from '../../../src/classroom/coursework/stored';
import {
  changesCode,
  listingsOf,
} from '../../../src/classroom/tutorial/listings';
import {
  newProgress,
  readProgress,
  startingFrom,
  withListingsMade,
  withStepDone,
} from '../../../src/classroom/tutorial/TutorialProgress';

const { steps, plans } = readTutorial();
const listings = listingsOf(plans[11], steps[10].files);
const files = { 'src/main.ts': '' };
const done = (progress, step) => withStepDone(progress, step, files, 30);
const byButton = (progress, made) =>
  withListingsMade(progress, 12, listings, made);
const atStep12 = startingFrom(newProgress, 12);

test("a step is the button's once it has made every listing of code", () => {
  const [first, ...rest] = listings.filter(changesCode);
  expect(rest.length + 1).toBeLessThan(listings.length);
  const nearly = byButton(byButton(atStep12, rest), rest);
  expect(nearly.buttonSteps).toEqual([]);
  expect(byButton(nearly, [first]).buttonSteps).toEqual([12]);
});

test('taking later code gives only the steps that were not done', () => {
  const progress = startingFrom(done(done(atStep12, 12), 13), 16);
  expect(progress.givenSteps.filter((step) => step > 10)).toEqual([11, 14, 15]);
  expect(done(progress, 15).done).toEqual([12, 13]);
});

test("a button's step can be done again by hand, but not passed over", () => {
  const pressed = done(byButton(atStep12, listings), 12);
  expect(startingFrom(pressed, 13).buttonSteps).toEqual([12]);
  const again = startingFrom(pressed, 12);
  expect([again.buttonSteps, again.madeListings]).toEqual([[], {}]);
  expect(startingFrom(again, 13).givenSteps).toContain(12);
});

test('what is stored reads back the same', () => {
  const progress = done(byButton(atStep12, listings), 12);
  expect(readProgress(JSON.parse(JSON.stringify(progress)))).toEqual(progress);
});

test('version 1 is upgraded', () => {
  const help = { startedFrom: 4, madeForThem: 2 };
  const passed = { ...help, step: 4, files };
  const upgraded = { givenSteps: [3], unplacedListings: 2, buttonSteps: [] };
  expect(
    readProgress({ version: 1, step: 5, done: [1, 2, 4], ...help, passed }),
  ).toMatchObject({
    version: 2,
    step: 5,
    done: [1, 2, 4],
    ...upgraded,
    passed: { step: 4, files, ...upgraded },
  });
});

test('newer and damaged progress are refused', () => {
  expect(() => readProgress({ version: 3 })).toThrow(NewerFormat);
  expect(() => readProgress({ version: 2, buttonSteps: 'none' })).toThrow(
    'its "buttonSteps" cannot be read',
  );
});
