import {
  lineOf,
  listingsOf,
  ownLines,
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

describe("the reader's own lines", () => {
  const main = 'src/main.ts';
  const listingsIn = (step) =>
    listingsOf(plans[step - 1], steps[step - 2].files);
  const withMain = (step, from, to) => {
    const { files } = steps[step - 1];
    return { ...files, [main]: files[main].replace(from, to) };
  };

  test('survive step 14, which changes most of main.ts', () => {
    const keyed = withMain(13, "    case 'ArrowUp':", "    case 'x':\n$&");
    let files = { ...keyed, [main]: keyed[main].replace('500', '300') };
    for (const listing of listingsIn(14)) files = withListing(files, listing)!;
    expect(files[main]).toBe(
      steps[13].files[main]
        .replace("    case 'ArrowUp':", "    case 'x':\n$&")
        .replace('500', '300'),
    );
  });

  test('are listed where a file is replaced', () => {
    const replacement = listingsIn(3).at(-1)!;
    const files = withMain(2, '500);', "300);\ndocument.title = 'Mine';");
    expect(withListing(files, replacement)).toBeUndefined();
    expect(ownLines(files, replacement)).toEqual([
      'setInterval(fall, 300);',
      "document.title = 'Mine';",
    ]);
    expect(ownLines(steps[1].files, replacement)).toEqual([]);
  });
});
