// TUTORIAL.md itself: it keeps to its form.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import {
  applyHunk,
  locate,
  parseHunks,
} from '../../../src/classroom/tutorial/hunks';
import { root } from '../../../src/classroom/build/root';
import { readTutorial } from '../../../src/classroom/build/tutorial/source';

const { steps } = readTutorial();

/** The method or function that a line is strictly inside, if any. */
function memberAround(text: string, first: number, last: number) {
  const source = ts.createSourceFile('a.ts', text, ts.ScriptTarget.Latest);
  const lineOf = (at) => source.getLineAndCharacterOfPosition(at).line;
  const member = source.statements
    .flatMap((node): ts.Node[] =>
      ts.isClassDeclaration(node) ? [...node.members] : [node],
    )
    .filter(ts.isFunctionLike)
    .find(
      (node) =>
        lineOf(node.getStart(source)) <= first && last <= lineOf(node.end),
    );
  return member && (member.name?.getText(source) ?? 'constructor');
}

test('step 1 asks for exactly the versions that these specs run on', () => {
  const { devDependencies } = JSON.parse(steps[0].files['package.json']);
  for (const [name, version] of Object.entries(devDependencies)) {
    const file = join(root, 'node_modules', name, 'package.json');
    const installed = JSON.parse(readFileSync(file, 'utf8')).version;
    expect(`${name} ${version}`).toBe(`${name} ${installed}`);
  }
});

test('no later step edits the J and L that a reader wrote alone', () => {
  const verbs = steps
    .flatMap(({ edits }) => edits)
    .filter(({ path }) => /\/[JL]\.ts$/.test(path))
    .map(({ verb }) => verb);
  expect(verbs).toEqual(['Create', 'Create']);
});

describe.each(steps)('step $number', (step) => {
  const { tokens, edits } = step;
  const heading = (text) => tokens.findIndex(({ content }) => content === text);
  const seeAt = heading('What you should see');
  const mistakeAt = heading('Likely mistake');
  const questionAt = heading('Your turn');

  test('has a result, a mistake, and a question with a folded answer', () => {
    expect(0 < seeAt && seeAt < mistakeAt && mistakeAt < questionAt).toBe(true);
    for (const { at, isChallenge } of edits) {
      expect(isChallenge ? at > questionAt : at < seeAt).toBe(true);
    }
    const mistake = tokens.slice(mistakeAt, questionAt);
    expect(mistake.map(({ info }) => info)).toContain('output');
    const question = tokens.slice(questionAt).map(({ content }) => content);
    expect(question.join()).toContain('<summary>Answer</summary>');
  });

  test('names the method that each hunk is in', () => {
    for (const { verb, path, code, before } of edits) {
      if (verb !== 'Change') continue;
      let text = before[path];
      for (const hunk of parseHunks(code)) {
        const offset = hunk.lines.findIndex(({ mark }) => mark !== ' ');
        const line = locate(hunk, text) + offset;
        // An added line goes between this line and the one before.
        const first = hunk.lines[offset].mark === '+' ? line - 1 : line;
        const name = path.endsWith('.ts') && memberAround(text, first, line);
        expect(hunk.place).toMatch(new RegExp(`\\b${name || '\\w+'}\\b`));
        text = applyHunk(text, hunk);
      }
    }
  });

  test('shows only pictures that exist, and has no stray diff', () => {
    const pictures = tokens
      .flatMap(({ children }) => children ?? [])
      .filter(({ type }) => type === 'image')
      .map((image) => String(image.attrGet('src')));
    expect(pictures.filter((src) => !existsSync(join(root, src)))).toEqual([]);
    expect(tokens.filter(({ info }) => info === 'diff')).toHaveLength(
      edits.filter(({ verb }) => verb === 'Change').length,
    );
  });
});
