import { execFileSync } from 'node:child_process';
import { altered, mistakes } from './mistakes';
import { useJudge } from './useJudge';

const { judge, compare, filesOf } = useJudge();
const main = 'src/main.ts';

function compareEdit(number: number, path: string, right, wrong: string) {
  return compare(number, altered(filesOf(number), path, right, wrong));
}

test('a project in quite another style is the same', async () => {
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
  const input = JSON.stringify(filesOf(26));
  const output = execFileSync(process.execPath, ['-e', script], { input });
  const { text } = await compare(26, JSON.parse(String(output)));
  expect(text).toBe('Your project is the same as step 26.');
});

test.each([
  [5, main, 'setInterval', 'window.setInterval'],
  [5, main, "on('keydown', ", 'keydown('],
  [5, main, /$/, "localStorage.setItem('a', 'b');"],
  [26, main, 'Date.now()', 'new Date().getTime()'],
])('it works: step %i, %s, with %s as %s', async (...edit) => {
  const { outcome, isDone, text } = await compareEdit(...edit);
  expect([outcome, isDone, text]).toEqual(['differs', true, text]);
});

test("the last step's own answer is known as a kept challenge", async () => {
  const { text } = await compare(30, judge.steps[29].challenges[1].files);
  expect(text).toBe(
    'Your project works, as step 30 does with the challenge of step 30 kept.',
  );
});

test.each([
  [
    2,
    main,
    'const square',
    'draw();\nconst square',
    /main.ts:\d+: ReferenceError: Cannot access 'square'/,
  ],
  [9, 'index.html', ' type="module"', '', /index.html:27: .*type="module"/],
  [
    9,
    'package.json',
    'parcel index.html',
    'parcel index.htm',
    /package.json:5: .*index.htm\./,
  ],
  [9, 'index.html', '</style>', '<style>', /index.html:23: /],
  [
    9,
    'jest.config.js',
    "['spec']",
    "['specs']",
    /jest.config.js:\d: .*"specs"/,
  ],
  [9, 'tsconfig.json', '"dom"', '"dorn"', /tsconfig.json:6: /],
  [7, ...mistakes[7], /Your tests that fail/],
  [2, ...mistakes[2], /Square.ts\(13,5\): error TS2663/],
  [1, 'package.json', '"jest",', '"jest"', /package.json:8: /],
  [1, 'package.json', /.*lezer.*/, '', /"@lezer\/lr": It is missing/],
  [1, 'index.html', 'main.ts', 'mian.ts', /There is no file src\/mian.ts/],
  [2, main, 'row++', 'row', /a loop that never ends/],
])('it is broken: step %i, %s, with %s as %s', async (...given) => {
  const [number, path, right, wrong, says] = given;
  const { outcome, text } = await compareEdit(number, path, right, wrong);
  expect(text).toMatch(says);
  expect(outcome).toBe('broken');
});

test.each([
  [
    3,
    'src/page/CanvasPainter.ts',
    '0, width, height',
    '0, height, width',
    /expected +yours/,
  ],
  [26, main, "'#score'", "'#scroe'", /#score 0/],
  [
    4,
    main,
    '(1, 0)',
    '(2, 0)',
    /After the key ArrowRight.*\s+before +expected/,
  ],
  [2, main, '#e0b252', 'red', /-A block of red/],
  [26, main, 'Paused', 'Pawsed', /-The words Pawsed/],
])('it plays differently: step %i, %s, with %s as %s', async (...given) => {
  const [number, path, right, wrong, says] = given;
  const { text } = await compareEdit(number, path, right, wrong);
  expect(text).toMatch(says);
  expect(text).toContain(`does not play as step ${number} does`);
});

test.each([
  [2, main, 'draw();\nset', 'pen.arc(0, 0, 1, 0, 1);\ndraw();\nset'],
  [2, main, /$/, 'new Audio();'],
  [2, 'tsconfig.json', '"strict": true', '"strict": false'],
])(
  'it cannot tell, and says so: step %i, %s, with %s as %s',
  async (...edit) => {
    const { outcome, text } = await compareEdit(...edit);
    expect(outcome).toBe('unsure');
    expect(text).not.toContain('works');
  },
);

test('a file whose name is nearly right is pointed out', async () => {
  const { 'src/board/Square.ts': square, ...rest } = filesOf(2);
  const { text } = await compare(2, { ...rest, 'src/square.ts': square });
  expect(text).toContain('(is it your src/square.ts?)');
});

test("the reader's text cannot give orders to the terminal", async () => {
  const { text } = await compareEdit(1, main, '#3a424d', '\x1b[2J');
  expect(text).toContain("'\\u001b[2J'");
});

describe('the furthest step', () => {
  const furthest = (files, about = {}) => judge.furthest({ files, about });

  test('is found from the code, whatever the hand-in claims', async () => {
    const { summary } = await furthest(filesOf(3), { step: 9, done: [8] });
    expect(summary).toBe('Passes step 3 of the tutorial.');
  });

  test('is not one whose code was given', async () => {
    expect(await furthest(filesOf(3), { startedFrom: 4 })).toMatchObject({
      step: 0,
      summary: 'Passes no step yet. Started from the code given for step 4.',
    });
  });

  test('is not lost by being half way through the next', async () => {
    const broken = { ...filesOf(3), [main]: 'oops(' };
    const passed = { step: 3, files: filesOf(3), madeForThem: 2 };
    const { summary, remarks } = await furthest(broken, { passed });
    expect(summary).toMatch(/Passes step 3 .* Had 2 listings made/);
    expect(remarks[0].title).toBe('Their latest code, at step 4. Type errors');
  });

  test('is not guessed for work from a newer version', async () => {
    const { step, summary } = await furthest(filesOf(3), { version: 2 });
    expect([step, summary]).toEqual([
      undefined,
      expect.stringMatching(/newer/),
    ]);
  });
});
