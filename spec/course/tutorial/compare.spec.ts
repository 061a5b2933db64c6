import { execFileSync } from 'node:child_process';
import { compare } from '../../../src/course/tutorial/compare';
import { differences } from '../../../src/course/tutorial/differences';
import { play } from '../../../src/course/tutorial/play';
import { report } from '../../../src/course/tutorial/report';
import {
  readDeclarations,
  readTutorial,
} from '../../../src/tools/tutorial/source';
import { altered, withMistake } from './mistakes';

const { steps } = readTutorial();
const declarations = readDeclarations();
const filesOf = (number) => steps[number - 1].files;

function judge(number: number, yours) {
  const comparison = compare(yours, steps[number - 1], declarations);
  return { verdict: comparison.verdict, text: report(comparison, number) };
}

function judgeEdit(number: number, path: string, right, wrong: string) {
  return judge(number, altered(filesOf(number), path, right, wrong));
}

describe('layout and comments', () => {
  test('a project in quite another style has no differences', () => {
    // Prettier loads modules in a way that Jest does not allow.
    const script = `(async () => {
      const files = JSON.parse(require('fs').readFileSync(0, 'utf8'));
      for (const filepath in files) {
        files[filepath] = await require('prettier').format(files[filepath], {
          filepath, semi: false, useTabs: true, printWidth: 40,
          arrowParens: 'avoid', trailingComma: 'none', bracketSpacing: false,
        });
      }
      console.log(JSON.stringify(files));
    })()`;
    const input = JSON.stringify(filesOf(30));
    const output = execFileSync(process.execPath, ['-e', script], { input });
    expect(judge(30, JSON.parse(String(output))).text).toBe(
      'Your project is the same as step 30.',
    );
  });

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
      differences(
        'a.ts',
        '// mine\n\na()\nb(1)\nc()',
        'a();\nb(2);\nc();\nd();',
      ),
    ).toEqual([
      ...['@@ at your line 4', '-b(1)', '+b(2);'],
      ...['@@ after your line 5', '+d();'],
    ]);
  });
});

describe('works, but differs', () => {
  test.each([
    [2, 'src/main.ts', '500', '200'],
    [9, 'src/pieces/I.ts', /blocked/g, 'stuck'],
    [18, 'src/pieces/J.ts', '(s1, s4)', '(s4, s1, s2)'],
    [26, 'src/page/CanvasPainter.ts', '#e58f7b', 'red'],
    [26, 'src/main.ts', /$/, "$(window).on('blur', () => game.pause());"],
    [26, 'src/main.ts', /$/, "localStorage.setItem('a', 'b');"],
  ])('step %i, %s, with %s as %s', (step, path, right, wrong) => {
    expect(judgeEdit(step, path, right, wrong).verdict).toBe('differs');
  });
});

describe('broken', () => {
  test.each([
    [2, 'src/board/Square.ts(13,5): error TS2663'],
    [18, 'J.checkAndMoveToLeft, pointing up: Error: s2 hit a square.'],
    [22, 'Expected 10, but got 0.'],
    [24, 'The page has no canvas #next.'],
  ])('the likely mistake of step %i', (number, says) => {
    const { verdict, text } = judge(number, withMistake(steps[number - 1]));
    expect(verdict).toBe('broken');
    expect(text).toContain(says);
  });

  test.each([
    [4, 'src/main.ts', 'break;', ''],
    [5, 'src/board/Square.ts', 'hPosition + 1', 'hPosition - 1'],
    [7, 'src/main.ts', 'board.clearLines();', ''],
    [9, 'src/pieces/I.ts', 'moveDownIfClear(s4)', 'moveDownIfClear(s1)'],
    [18, 'src/pieces/L.ts', '[3, 1]', '[3, -1]'],
    [24, 'src/main.ts', '-3', '3'],
  ])(
    'a slip that no type or test shows: step %i, %s',
    (step, path, right, wrong) => {
      expect(judgeEdit(step, path, right, wrong).verdict).toMatch(
        /playsDifferently|broken/,
      );
    },
  );

  test.each([
    [6, 'src/board/Board.ts', '.push(', '.concat('],
    [9, 'src/board/Board.ts', 'this.rows.length <= index', 'index >= 0'],
    [26, 'src/page/ghost.ts', 'rows += 1', ''],
  ])('an endless loop is stopped: step %i', (step, path, right, wrong) => {
    const { text } = judgeEdit(step, path, right, wrong);
    expect(text).toContain('Is there a loop that never ends?');
  });

  test('a game that plays differently is shown beside the right one', () => {
    const { verdict, text } = judgeEdit(4, 'src/main.ts', '(1, 0)', '(2, 0)');
    expect(verdict).toBe('playsDifferently');
    expect(text).toMatch(/After the key ArrowRight:\s+before +expected +yours/);
  });

  test('a file whose name is nearly right is pointed out', () => {
    const { 'src/board/Square.ts': square, ...rest } = filesOf(2);
    const { verdict, text } = judge(2, { ...rest, 'src/square.ts': square });
    expect(verdict).toBe('broken');
    expect(text).toContain('(is it your src/square.ts?)');
  });

  test.each([
    ['package.json', '"jest",', '"jest"', 'package.json cannot be read'],
    ['package.json', /.*lezer.*/, '', 'lacks "@lezer/lr"'],
    ['tsconfig.json', 'true,', 'true', 'tsconfig.json cannot be read'],
    ['index.html', 'main.ts', 'mian.ts', 'does not load src/main.ts'],
  ])('a slip in %s', (path, right, wrong, says) => {
    expect(judgeEdit(1, path, right, wrong).text).toContain(says);
  });
});

test('every step can be played, and from step 2 something moves', () => {
  for (const { number, files } of steps) {
    const { error, pictures } = play(files);
    const moves = new Set(pictures.map(String)).size > 1;
    expect([number, error, moves]).toEqual([number, undefined, number > 1]);
  }
});

test("the reader's text cannot give orders to the terminal", () => {
  const { text } = judgeEdit(1, 'src/main.ts', '#3a424d', '\x1b[2J\x9b');
  expect(text).toContain("'\uFFFD[2J\uFFFD'");
});
