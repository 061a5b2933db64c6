import {
  lineOf,
  listingsOf,
  whichAreMade,
  withListing,
} from '../../../src/classroom/tutorial/listings';
import { squash } from '../../../src/classroom/tutorial/spots';
import { readTutorial } from '../../../src/classroom/build/tutorial/source';

const { steps, plans } = readTutorial();

const layouts = {
  "the tutorial's layout": (text) => text,
  "the reader's own": (text) =>
    `// Mine.\n${text.replaceAll('  ', '\t').replace(/;$/gm, '')}`,
};

describe.each(Object.entries(layouts))('in %s', (_, layOut) => {
  const each = (files, change) =>
    Object.fromEntries(
      Object.keys(files).map((path) => [
        path,
        path.endsWith('.ts') ? change(files[path]) : files[path],
      ]),
    );

  test.each(steps)('step $number is made a listing at a time', (step) => {
    const start = steps[step.number - 2]?.files ?? {};
    const listings = listingsOf(plans[step.number - 1], start).filter(
      ({ isChallenge }) => !isChallenge,
    );
    let files = each(start, layOut);
    for (const [at, listing] of listings.entries()) {
      expect(whichAreMade(files, listings)).toEqual(
        listings.map((_, other) => other < at),
      );
      files = withListing(files, listing)!;
    }
    expect(whichAreMade(files, listings)).not.toContain(false);
    expect(each(files, squash)).toEqual(each(step.files, squash));
  });
});

describe('step 2', () => {
  const start = steps[0].files;
  const [square, , ending] = listingsOf(plans[1], start);
  const withMain = (change) => ({
    ...start,
    'src/main.ts': change(start['src/main.ts']),
  });

  test("a listing is found in the reader's own file", () => {
    expect(lineOf(start, ending)).toBe(22);
    expect(
      lineOf(
        withMain((text) => `// a\n// b\n${text}`),
        ending,
      ),
    ).toBe(24);
  });

  test('what the reader has typed is never overwritten or doubled', () => {
    const begun = withMain((text) => `${text}function draw(): void {\n`);
    expect(withListing(begun, ending)).toBeUndefined();
    expect(
      withListing({ [square.path]: 'class Mine {}' }, square),
    ).toBeUndefined();
  });
});
