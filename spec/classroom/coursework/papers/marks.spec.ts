import { marksFor } from '../../../../src/classroom/checker/marks';
import {
  readChoices,
  withChoice,
} from '../../../../src/classroom/coursework/choices';
import { exerciseOf } from '../../../../src/classroom/coursework/papers/exercises';
import { draft } from '../../../../src/classroom/coursework/papers/version1/generator';
import { useChecker } from './support/seeds';

const checker = useChecker();

function first(family, kind?) {
  for (let seed = 0; ; seed++) {
    const made = draft(family, String(seed));
    if (!kind || made.kind === kind) return made;
  }
}

async function marksOf(made, answers) {
  const exercise = {
    ...(await exerciseOf('90-seed', made, checker)),
    points: 1,
  };
  const marks = {};
  for (const [name, files] of Object.entries<never>(answers)) {
    marks[name] = marksFor(exercise, await checker.check(exercise, files));
  }
  return marks;
}

function edited(files, from, to) {
  const [[path, text]] = Object.entries<string>(files);
  expect(text).toMatch(from);
  return { [path]: text.replace(from, to) };
}

const withBody = ({ starter }, body) =>
  edited(starter, /\/\/ TODO[^]*?false;/, body);

test('predictions count one by one, and are judged by running the classes', async () => {
  const made = first('predict');
  const oneOpen = withChoice(
    made.solution,
    made.task['questions'][0].key,
    undefined,
  );
  const spaced = edited(made.solution, /(?<=^ {2}'.*': '.*), (?=\w)/gm, ' ,');
  expect(await marksOf(made, { oneOpen, spaced })).toEqual({
    oneOpen: 0.8,
    spaced: 1,
  });

  const [{ key }] = made.task['questions'];
  const chosen = readChoices(made.task['questions'], made.solution);
  const oneRight = withChoice(made.starter, key, chosen[key]);
  const withCode = edited(
    oneRight,
    /$/,
    'function f(n: number) { return n * 2; }',
  );
  expect(await marksOf(made, { withCode })).toEqual({ withCode: 0.2 });

  const code = made.task['code'].replaceAll('return ', 'return 100 + ');
  const changed = { ...made, task: { ...made.task, code } };
  expect(await marksOf(changed, { key: made.solution })).toEqual({ key: 0.6 });
});

test('a move may be written in any way, and earns by the direction', async () => {
  const made = first('finish', 'move');
  const way = made.task['method'].replace('checkAndMove', '');
  const [right, down, blocked] = {
    ToLeft: [-1, 0, 'fixedSquareOnLeft'],
    ToRight: [1, 0, 'fixedSquareOnRight'],
    Down: [0, 1, 'fixedSquareUnder'],
  }[way];
  const leading = `const leading = this.squares.filter((s) => !this.squares.some((t) =>
    t.hPosition === s.hPosition + ${right} && t.vPosition === s.vPosition + ${down}));`;
  const move = `return this.move${way}IfClear(...leading);`;
  const mistyping = (direction, edit) =>
    withBody(
      made,
      `${leading} if (this.direction === '${direction}') ${edit}; ${move}`,
    );
  expect(
    await marksOf(made, {
      computed: withBody(made, leading + move),
      byHand: withBody(
        made,
        `${leading} if (!this.active || leading.some((s) => s.${blocked}())) return false;
        this.move${way}(); return true;`,
      ),
      oneTooFew: mistyping('left', 'leading.pop()'),
      oneLeftOut: mistyping('down', 'return false'),
      oneTooMany: mistyping('up', 'leading.push(...this.squares)'),
      alwaysTrue: withBody(made, `${leading} ${move.slice(7)} return true;`),
      allFour: withBody(made, move.replace('leading', 'this.squares')),
      none: withBody(made, move.replace('...leading', '')),
    }),
  ).toEqual({
    computed: 1,
    byHand: 1,
    oneTooFew: 0.75,
    oneLeftOut: 0.75,
    oneTooMany: 0.8,
    alwaysTrue: 0.5,
    allFour: 0.2,
    none: 0,
  });
});

test('a turn may be written in any way, and earns half for one way', async () => {
  const made = first('finish', 'turn');
  const [, other, shifts] = /turnIfClear\(('\w+'), (.*)\)/.exec(
    Object.values(made.solution)[0],
  )!;
  const signed = `const sign = this.direction === 'left' ? 1 : -1;
    const shifts = [${shifts}].map(([x, y]): [number, number] => [sign * x, sign * y]);
    return this.turnIfClear(sign > 0 ? ${other} : 'left', ...shifts);`;
  expect(
    await marksOf(made, {
      signed: withBody(made, signed),
      noParameter: edited(made.solution, '_turn?: Turn', ''),
      oneWay: edited(made.solution, /this\.turnIfClear\('left'.*/, 'false;'),
      wrongName: edited(
        made.solution,
        "turnIfClear('left'",
        `turnIfClear(${other}`,
      ),
      sameName: edited(
        made.solution,
        /turnIfClear\('\w+'/g,
        'turnIfClear(this.direction',
      ),
      noShifts: edited(made.solution, /\[-?\d, -?\d\](?<!super.*)/g, '[0, 0]'),
    }),
  ).toEqual({
    signed: 1,
    noParameter: 1,
    oneWay: 0.5,
    wrongName: 0.5,
    sameName: 0.5,
    noShifts: 0,
  });
});

test('a fault may be fixed in any way, but not by losing the rule', async () => {
  const made = first('fault', 'argument dropped');
  const { starter, solution } = made;
  const guarded = /const (\w+) = (super.*);\s+if \(\1\) (.*)\s+return \1;/g;
  expect(
    await marksOf(made, {
      returnsEarly: edited(
        solution,
        guarded,
        'if (!$2) return false; $3 return true;',
      ),
      withDefault: edited(solution, 'turn?: Turn', "turn: Turn = 'clockwise'"),
      breaksAnother: edited(solution, /\}\s*$/, 'override freeze() {} }'),
      typo: edited(solution, 'const', 'Const'),
      deleted: edited(starter, /override checkAndRotate[^]*?\n {2}\}/, ''),
      commented: edited(starter, 'export', '// I looked.\nexport'),
    }),
  ).toEqual({
    returnsEarly: 1,
    withDefault: 1,
    breaksAnother: 0.5,
    typo: 0.75,
    deleted: 0,
    commented: 0,
  });
});

test('to fix the fault, and delete a limit that the task states, fails', async () => {
  const made = draft('fault', '142');
  const limit = /if \(this.charge < 3\) return false;/;
  const noLimit = edited(made.solution, limit, '');
  expect((await marksOf(made, { noLimit }))['noLimit']).toBeLessThan(1);
});

test('a misnamed method may stay, if an override calls it', async () => {
  const made = first('fault', 'silent override');
  const misnamed = /^ {2}(\w+)\(.*/m;
  const heading = /^ {2}override .*/gm;
  const [given, solved] = [made.starter, made.solution].map(
    (f) => Object.values(f)[0],
  );
  const real = solved.match(heading)!.find((each) => !given.includes(each))!;
  const argument = real.includes('turn') ? 'turn' : '';
  const kept = edited(
    made.starter,
    misnamed,
    `${real} return this.$1(${argument}); }\n$&`,
  );
  expect(await marksOf(made, { kept })).toEqual({ kept: 1 });
});
