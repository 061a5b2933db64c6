import { Sandbox } from '../../../../src/apps/cli/sandbox/Sandbox';
import { gradescopeText } from '../../../../src/apps/cli/workspace/formats/gradescope';
import { junitText } from '../../../../src/apps/cli/workspace/formats/junit';
import { exercise, kit } from '../../../checker/support/course';

const kite = exercise(5);
const solved = kite.solution['Kite.ts'];
const answers = {
  passed: solved,
  untouched: kite.starter['Kite.ts'],
  nearly: solved.replace('LeftIfClear(s1, s2, s4)', 'LeftIfClear(s1, s2)'),
  mistyped: `${solved}const n: number = '';`,
  hostile: `console.log('</system-out>&]]>\\0\\uffff'); throw '"<b>';${solved}`,
};
const results = {};
beforeAll(async () => {
  const sandbox = new Sandbox(kit);
  for (const [name, text] of Object.entries(answers)) {
    const verdict = await sandbox.check(kite.id, { 'Kite.ts': text });
    results[name] = [{ exercise: kite, verdict }];
  }
  sandbox.close();
});

describe('JUnit XML', () => {
  test.each([
    ['passed', 0],
    ['untouched', 5],
    ['nearly', 1],
    ['mistyped', 1],
    ['hostile', 6],
  ])('counts the failures of the %s answer', (name, failures) => {
    const xml = junitText(results[name]);
    // Jenkins's schema requires these four attributes of a suite.
    expect(xml).toContain(
      `<testsuite name="${kite.id}" tests="7" failures="${failures}" errors="0">`,
    );
    expect(xml.split('<failure ').length - 1).toBe(failures);
    // GitLab tells cases apart by class name and name.
    const cases = xml.match(/<testcase classname="[^"]+" name="[^"]+"/g);
    expect(new Set(cases).size).toBe(7);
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
    ['passed', 1, 'passed', 'ok    Kite moves'],
    ['untouched', 0, 'failed', "still the starter's code"],
    ['nearly', 0.75, 'failed', 'before      expected    yours'],
    ['mistyped', 0.8, 'failed', 'TS2322'],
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
