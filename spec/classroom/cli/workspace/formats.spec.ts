import { Sandbox } from '../../../../src/classroom/cli/sandbox/Sandbox';
import { gradescopeText } from '../../../../src/classroom/cli/workspace/formats/gradescope';
import { junitText } from '../../../../src/classroom/cli/workspace/formats/junit';
import { exercise, kit } from '../../checker/support/course';

const kite = exercise(5);
const solved = kite.solution['Kite.ts'];
const answers = {
  passed: solved,
  untouched: kite.starter['Kite.ts'],
  nearly: solved.replace('LeftIfClear(s1, s2, s4)', 'LeftIfClear(s1, s2)'),
  mistyped: `${solved}const n: number = '';`,
  withTypo: solved.replace('export class', 'class'),
  hostile: `console.log('</system-out>&]]>\\0\\uffff'); throw '"<b>';${solved}`,
};
const results = {};
beforeAll(async () => {
  const sandbox = new Sandbox(kit);
  for (const [name, text] of Object.entries(answers)) {
    const files = { 'Kite.ts': text, 'Kite copy.ts': solved };
    const verdict = await sandbox.check(kite.id, files);
    results[name] = [{ exercise: kite, verdict }];
  }
  sandbox.close();
});

describe('JUnit XML', () => {
  const cases = kite.checks.length + 2;

  test.each([
    ['passed', 0],
    ['untouched', 7],
    ['nearly', 2],
    ['mistyped', 1],
    ['withTypo', 1],
    ['hostile', cases - 1],
  ])('counts the failures of the %s answer', (name, failures) => {
    const xml = junitText(results[name]);
    // Jenkins's schema requires these four attributes of a suite.
    expect(xml).toContain(
      `<testsuite name="${kite.id}" tests="${cases}" failures="${failures}" errors="0">`,
    );
    expect(xml.split('<failure ').length - 1).toBe(failures);
    // GitLab tells cases apart by class name and name.
    const names = xml.match(/<testcase classname="[^"]+" name="[^"]+"/g);
    expect(new Set(names).size).toBe(cases);
  });

  test('shows a fix, and the notes', () => {
    const xml = junitText(results['withTypo']);
    expect(xml).toMatch(/message="Kite.ts, line \d+: Kite needs export/);
    expect(xml).toContain('+ export class Kite');
    expect(xml).toContain('<system-err>Kite copy.ts was left out');
  });

  test("keeps a student's words as text", () => {
    const xml = junitText(results['hostile']);
    expect(xml).toContain(
      '<system-out>&#60;/system-out&#62;&#38;]]&#62;\\u0000\ufffd\n</system-out>',
    );
    expect(xml).not.toContain('<b>');
  });
});

describe("Gradescope's results.json", () => {
  test.each([
    ['passed', 1, 'passed', 'ok    the move works'],
    ['untouched', 0, 'failed', "still the starter's code"],
    ['nearly', 0.75, 'failed', 'before      expected    yours'],
    ['mistyped', 0.75, 'failed', 'TS2322'],
    ['withTypo', 0.75, 'failed', '+ export class Kite'],
    ['passed', 1, 'passed', 'Kite copy.ts was left out'],
  ])('marks the %s answer', (name, score, status, says) => {
    expect(JSON.parse(gradescopeText(results[name]))).toEqual({
      tests: [
        {
          name: 'Leading squares',
          number: '5',
          score,
          max_score: 1,
          status,
          output: expect.stringContaining(says),
          output_format: 'text',
          visibility: 'visible',
        },
      ],
    });
  });
});
