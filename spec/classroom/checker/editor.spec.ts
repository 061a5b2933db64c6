import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import ts from 'typescript';
import { Compiler } from '../../../src/classroom/checker/compiler/Compiler';
import { typeErrors } from '../../../src/classroom/checker/compiler/typeErrors';
import type { Files } from '../../../src/classroom/checker/Course';
import { course, exercise, kit, solvable } from './support/course';

const root = mkdtempSync(join(tmpdir(), 'falling-classes-editor-'));
afterAll(() => rmSync(root, { recursive: true }));

const { solution } = exercise(11);
const importing = (path: string) => ({
  ...solution,
  'S.ts': solution['S.ts'].replace('./TwoWay', path),
});

const answers: Files[] = [
  ...solvable.flatMap((each) => [each.starter, each.answers!.solution]),
  ...['./TwoWay.ts', './TwoWay.js', './Missing', 'TwoWay'].map(importing),
  ...[
    'console.table(structuredClone([[1]]).at(-1));',
    'const name = 1, T = 2;',
    'setTimeout(() => document.title, 1);',
    'process.exit(require("fs"));',
    '[1].toSorted();',
    'function f(n) { let unused; }',
    "import { T } from 'falling-classes'; class A extends T { fall() {} }",
    "import { Board } from 'falling-classes'; new Board().rows;",
  ].map((text) => ({ 'a.ts': text })),
];

test("a workspace's tsconfig.json finds the checker's errors, and no others", () => {
  const command = join(kit, 'falling-classes.js');
  execFileSync(process.execPath, [command, 'init', root]);
  rmSync(join(root, 'exercises'), { recursive: true });
  const compiler = new Compiler(course);
  const expected = answers.flatMap((files, index) => {
    for (const [path, text] of Object.entries(files)) {
      const file = join(root, 'exercises', `${index}`, path);
      mkdirSync(dirname(file), { recursive: true });
      writeFileSync(file, text);
    }
    return typeErrors(compiler.open(files, Object.keys(files)), files).map(
      ({ file, from }) => `${index}/${file} ${from}`,
    );
  });

  const { config } = ts.readConfigFile(
    join(root, 'tsconfig.json'),
    ts.sys.readFile,
  );
  const parsed = ts.parseJsonConfigFileContent(config, ts.sys, root);
  const program = ts.createProgram(parsed.fileNames, parsed.options);
  const found = [...parsed.errors, ...ts.getPreEmitDiagnostics(program)].map(
    ({ file, start }) =>
      `${file?.fileName.split('/exercises/').at(-1)} ${start}`,
  );
  expect(expected.length).toBeGreaterThan(10);
  expect(found.sort()).toEqual(expected.sort());
});
