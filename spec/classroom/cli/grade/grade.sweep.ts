import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { tutorialAssignment } from '../../../../src/classroom/coursework/Assignment';
import {
  file,
  folder,
  grade,
  handIn,
  kite,
  kitePath,
  monday,
  repeated,
} from '../../grading/support/downloads';
import { filesIn, teacher } from '../support/cli';
import { struck } from '../support/mishaps';

const text = (...path) => readFileSync(join(...path), 'utf8');
const quick = (name) => folder({ [`${name}.zip`]: '' });

test('tutorial homework earns the share of its goals', async () => {
  const [project, out] = [await folder(), await folder()];
  teacher('step', '2', project);
  const texts = Object.entries(filesIn(project)).map(([path, bytes]) => [
    path.replaceAll('\\', '/'),
    `${bytes}`,
  ]);
  const tutorial = { about: { version: 1 }, files: Object.fromEntries(texts) };
  const assignment = tutorialAssignment('', 2, 3);
  const ada = handIn('Ada', {}, monday, { tutorial, assignment });
  expect(grade(await file(ada), '--out', out).status).toBe(0);
  expect(text(out, 'grades.csv')).toMatch(/\nAda,.*,0\.5,/);
  expect(text(out, 'feedback', 'Ada.txt')).toContain(
    'Not met yet, from step 3: There is an interface `Painter`',
  );
});

test('a real workspace is graded as it stands, and not as it was', async () => {
  const [download, out] = [await folder(), await folder()];
  const ada = join(download, 'Ada');
  teacher('init', ada, '--exercises', '5');
  writeFileSync(join(ada, kitePath), kite.solution['Kite.ts']);
  teacher('reset', '5', '--dir', ada);
  expect(grade(download, '--out', out, '--exercises', '5,6').status).toBe(0);
  expect(text(out, 'grades.csv')).toMatch(/note,out of\r\nAda,,,0,,0,,2\r\n$/);
});

test.each([3, 5, 10, 12])(
  'results are fixed by a second run, if the first is killed (%i)',
  async (turn) => {
    const [download, out, whole] = [
      await quick('Ada'),
      await folder(),
      await folder(),
    ];
    expect(
      struck('SIGKILL', turn, 'grade', download, '--out', out).status,
    ).toBe(null);
    expect(grade(download, '--out', out).status).toBe(0);
    grade(download, '--out', whole);
    expect(Object.keys(filesIn(out))).toEqual(Object.keys(filesIn(whole)));
  },
);

test('a table of contents is read up to its limit, and no further', async () => {
  const download = await folder({
    'ada.zip': repeated('node_modules/a', 60_000),
    'bo.zip': repeated('node_modules/a', 200_001),
  });
  const { stdout } = grade(download, '--out', await folder());
  expect(stdout).toContain('ada.zip is empty');
  expect(stdout).toContain('bo.zip: It is past the limit of 200,000 entries');
});
