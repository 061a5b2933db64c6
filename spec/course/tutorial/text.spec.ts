// TUTORIAL.md itself: it runs, it tells the truth, and it ends with the core.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import ts from 'typescript';
import {
  applyHunk,
  locate,
  parseHunks,
} from '../../../src/course/tutorial/hunks';
import { play } from '../../../src/course/tutorial/play';
import { runSpecs } from '../../../src/course/tutorial/runSpecs';
import { typeErrors } from '../../../src/course/tutorial/typeErrors';
import { root } from '../../../src/tools/root';
import { coreFolders, drift } from '../../../src/tools/tutorial/drift';
import {
  readDeclarations,
  readFolders,
  readTutorial,
} from '../../../src/tools/tutorial/source';
import { mistakes, withMistake } from './mistakes';

const { steps } = readTutorial();
const declarations = readDeclarations();

/** What the tools say about a project, from the one that the quote is by. */
function said(files, quote: string) {
  if (quote.startsWith('error TS')) {
    return typeErrors(files, declarations).join('\n');
  }
  const { failures, printed } = runSpecs(files, expect);
  const failed = failures.map(({ name, message }) => `● ${name}\n${message}`);
  const all = [...failed, ...printed, play(files).error];
  return stripVTControlCharacters(all.join('\n'));
}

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

test('it ends with the shipped core, byte for byte', () => {
  const faults = drift(steps, readFolders(coreFolders, /^[^.]/));
  if (faults.length > 0) throw new Error(faults.join('\n\n'));
  expect(Object.keys(steps[steps.length - 1].files)).toContain(
    'src/game/Game.ts',
  );
});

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

test.each([
  [3, 'src/main.ts'],
  [7, 'spec/Board.spec.ts'],
  [25, 'src/main.ts'],
  [30, 'src/variants/MercifulGame.ts'],
])('the answer of step %i works on that step, in %s', (number, path) => {
  const { files, tokens } = steps[number - 1];
  const answer = tokens.filter(({ info }) => info === 'ts').at(-1)!.content;
  const tried = { ...files, [path]: (files[path] ?? '') + answer };
  expect(typeErrors(tried, declarations)).toEqual([]);
  expect(runSpecs(tried, expect).failures).toEqual([]);
  expect(play(tried).error).toBeUndefined();
});

describe.each(steps)('step $number', (step) => {
  const { files, tokens, edits } = step;
  const heading = (text) => tokens.findIndex(({ content }) => content === text);
  const seeAt = heading('What you should see');
  const mistakeAt = heading('Likely mistake');
  const questionAt = heading('Your turn');

  test('has no type errors', () => {
    expect(typeErrors(files, declarations)).toEqual([]);
  });

  test('passes its tests, and as many as it says', () => {
    const { passed, failures } = runSpecs(files, expect);
    expect(failures).toEqual([]);
    for (const { content } of tokens) {
      const [, promised] = /`(\d+) passed`/.exec(content) ?? [];
      if (promised) expect(passed).toBe(Number(promised));
    }
  });

  test('has a result, a mistake, and a question with a folded answer', () => {
    expect(0 < seeAt && seeAt < mistakeAt && mistakeAt < questionAt).toBe(true);
    expect(edits.at(-1)?.at).toBeLessThan(seeAt);
    const mistake = tokens.slice(mistakeAt, questionAt);
    expect(mistake.map(({ info }) => info)).toContain('output');
    const question = tokens.slice(questionAt).map(({ content }) => content);
    expect(question.join()).toContain('<summary>Answer</summary>');
  });

  test('quotes what the tools really say', () => {
    tokens.forEach(({ info, content }, index) => {
      if (info !== 'output') return;
      const isMistake = index > mistakeAt;
      if (isMistake && step === steps.at(-1)) {
        return expect(mistakes[step.number]).toBeUndefined();
      }
      const soFar = edits.filter(({ at }) => at < index).at(-1)?.after;
      const real = said(isMistake ? withMistake(step) : soFar, content);
      for (const line of content.trim().split('\n')) {
        expect(real).toContain(line);
      }
    });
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
