import { differences } from '../../../../src/classroom/tutorial/judge/differences';
import { readTutorial } from '../../../../src/classroom/build/tutorial/source';

test.each([
  ['a.ts', '/** Mine. */\nf(1); // too', 'f(1);'],
  ['a.ts', 'if (a) {\n  f();\n}', 'if (a) f();'],
  ['a.html', '<!-- mine --><p>a\n b</p>', '<p>a b</p>'],
])('%s: %j is the same as %j', (path, yours, ours) => {
  expect(differences(path, yours, ours)).toEqual([]);
});

test.each([
  ['if (a); f();', 'if (a) f();'],
  ['if (a) f(); g();', 'if (a) { f(); g(); }'],
  ['function f() { return\n1 }', 'function f() { return 1 }'],
  ["f('')", "f(' ')"],
  ["f('// a')", "f('// b')"],
  ['f((a + b) * c)', 'f(a + b * c)'],
])('%j is not the same as %j', (yours, ours) => {
  expect(differences('a.ts', yours, ours)).not.toEqual([]);
});

test("a difference is shown with the reader's own line number", () => {
  expect(
    differences('a.ts', '// mine\n\na()\nb(1)\nc()', 'a();\nb(2);\nc();\nd();'),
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
  const cases = [['src/main.ts', kept, main]];
  for (const { verb, path, before, after } of steps.flatMap((s) => s.edits)) {
    if (verb === 'Create' || verb === 'Delete') continue;
    cases.push([path, before[path], after[path]]);
    cases.push([path, after[path], before[path]]);
  }
  expect(kept).toContain('console.log');
  for (const [path, yours, ours] of cases) {
    const followed = follow(yours, differences(path, yours, ours));
    expect(differences(path, followed, ours)).toEqual([]);
  }
});
