import { differences } from '../../../../src/classroom/tutorial/judge/differences';
import { readTutorial } from '../../../../src/classroom/build/tutorial/source';

test.each([
  ['/** Mine. */\nf(1); // too', 'f(1);'],
  ['f(\n\t"a",\n\t2,\n)', "f('a', 2);"],
  ['<!-- mine --><p>a\n b</p>', '<p>a b</p>'],
])('%j is the same as %j', (yours, ours) => {
  expect(differences(yours, ours)).toEqual([]);
});

test.each([
  ['if (a); f();', 'if (a) f();'],
  ['if (a) f(); g();', 'if (a) { f(); g(); }'],
  ["f('')", "f(' ')"],
  ["f('// a')", "f('// b')"],
  ['f((a + b) * c)', 'f(a + b * c)'],
])('%j is not the same as %j', (yours, ours) => {
  expect(differences(yours, ours)).not.toEqual([]);
});

test("a difference is shown with the reader's own line number", () => {
  expect(
    differences('// mine\n\na()\nb(1)\nc()', 'a();\nb(2);\nc();\nd();'),
  ).toEqual([
    { line: 4, removed: ['b(1)'], added: ['b(2);'] },
    { line: 6, removed: [], added: ['d();'] },
  ]);
});

/** Does as a reader would, from the bottom up. */
function follow(text: string, changes) {
  const lines = text.split('\n');
  for (const { line, removed, added } of [...changes].reverse()) {
    expect(lines.splice(line - 1, removed.length, ...added)).toEqual(removed);
  }
  return lines.join('\n');
}

test('a difference can be followed, from the console painter or between steps', () => {
  const { steps } = readTutorial();
  const main = steps[2].files['src/main.ts'];
  const painter = steps[2].tokens.filter(({ info }) => info === 'ts').at(-1)!;
  const kept = main.replace(/ {2}square.draw.*\n/, `$&${painter.content}`);
  const cases = [[kept, main]];
  for (const { verb, path, before, after } of steps.flatMap((s) => s.edits)) {
    if (verb === 'Create' || verb === 'Delete') continue;
    cases.push([before[path], after[path]]);
    cases.push([after[path], before[path]]);
  }
  expect(kept).toContain('console.log');
  for (const [yours, ours] of cases) {
    const followed = follow(yours, differences(yours, ours));
    expect(differences(followed, ours)).toEqual([]);
  }
});
