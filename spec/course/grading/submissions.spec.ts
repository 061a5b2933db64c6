import { withRoster } from '../../../src/course/grading/roster';
import {
  file,
  folder,
  handIn,
  hour,
  kite,
  kitePath,
  monday,
  read,
  zip,
} from './support/downloads';

const workspace = (text, mtime = monday) =>
  zip({ [kitePath]: text }, { mtime });

describe.each([
  ['a folder', folder],
  ['a zip', (contents) => file(zip(contents))],
])('in %s', (_, download) => {
  const readAll = (contents) => read(download(contents));

  test('Canvas gives the id and the lateness', async () => {
    const { students } = await readAll({
      'adamszoë_LATE_41_900_work.zip': handIn('Zoë Adams'),
      'brownbo_42_901_work.zip': handIn('Zoë Adams'),
      'clarkcy_43_902_work.zip': workspace('cy'),
    });
    expect(students).toMatchObject([
      { name: 'Zoë Adams', id: '41', isLate: true, said: '' },
      { name: 'brownbo', said: 'The name inside the hand-in is "Zoë Adams".' },
      { name: 'clarkcy', id: '43', isLate: false, kite: 'cy', said: '' },
    ]);
  });

  test('anonymous marking stays anonymous', async () => {
    const { students } = await readAll({
      'anon_41_900_work.zip': handIn('Zoë Adams', 'a'),
      'anon_42_901_work.zip': handIn('Bo Brown', 'b'),
    });
    expect(students).toMatchObject([
      { name: 'anon', id: '41', said: '' },
      { name: 'anon', id: '42', said: '' },
    ]);
  });

  test('Moodle may have folders or be flat', async () => {
    const { students } = await readAll({
      'Lab/Al Kim_1_assignsubmission_file/w.zip': handIn('Al', 'one'),
      'Lab/Al Kim_2_assignsubmission_file_/w.zip': workspace('two'),
      'Lab/Bo_3_assignsubmission_file_w.zip': workspace('three'),
    });
    expect(students).toMatchObject([
      { name: 'Al Kim', id: '1', kite: 'one', isLate: undefined, said: '' },
      { name: 'Al Kim', id: '2', kite: 'two', said: '' },
      { name: 'Bo', id: '3', kite: 'three' },
    ]);
  });

  test('elsewhere the hand-in names the student, or else the folder', async () => {
    const { kites, students, unplaced } = await readAll({
      [`Lab 1/Ada/Desktop/my work/${kitePath}`]: 'ada',
      'Lab 1/Ada/Desktop/my work/README.md': '',
      [`Lab 1/Ada/Desktop/my work/.falling-classes/old/${kitePath}`]: 'reset',
      [`Lab 1/Ada/node_modules/x/${kitePath}`]: 'package',
      [`__MACOSX/Lab 1/Ada/${kitePath}`]: 'fork',
      'Lab 1/.DS_Store': '',
      'Lab 1/Bo.ZIP': zip({ 'inner.zip': workspace('bo') }),
      'Lab 1/scan0042.zip': handIn('Cy Clark', 'cy'),
    });
    expect(kites).toEqual([
      ['Ada', 'ada'],
      ['Bo', 'bo'],
      ['Cy Clark', 'cy'],
    ]);
    expect([...students.flatMap((s) => s.notes), ...unplaced]).toEqual([]);
  });

  test('one student is named by their own folder', async () => {
    const { kites } = await readAll({ [`ada/work/${kitePath}`]: 'ada' });
    expect(kites).toEqual([['ada', 'ada']]);
  });

  test('the download may be one workspace', async () => {
    const { kites } = await readAll({ [kitePath]: 'a', 'types/a.d.ts': '' });
    expect(kites).toEqual([['download', 'a']]);
  });

  test("a student's file cannot pass for another student's", async () => {
    const { students } = await readAll({
      'ada_1_10_w.zip': workspace('ada'),
      'bo_2_11_w.zip': zip({ 'ada_1_99_w.zip': workspace('bo') }),
    });
    expect(students).toMatchObject([
      { id: '1', kite: 'ada' },
      { id: '2', kite: 'bo' },
    ]);
  });

  test("names that only look like Canvas's join nobody's work", async () => {
    const { kites } = await readAll({
      [`ada/work/${kitePath}`]: 'ada',
      'ada/img_12_345_b.png': '',
      'bo/lab_1_2_final.zip': handIn('Bo'),
      'cy/lab_1_2_final.zip': handIn('Cy'),
      'lab_3_4_di.zip': workspace('di'),
      'lab_3_4_ed.zip': workspace('ed'),
    });
    expect(kites).toEqual([
      ['ada', 'ada'],
      ['Bo', 'Bo'],
      ['Cy', 'Cy'],
      ['lab_3_4_di', 'di'],
      ['lab_3_4_ed', 'ed'],
    ]);
  });

  test('groups of students are not taken for attempts', async () => {
    const { kites, remarks } = await readAll({
      [`Monday/ada/${kitePath}`]: 'ada',
      [`Monday/bo/${kitePath}`]: 'bo',
      'Tuesday/1.zip': handIn('Cy'),
      'Tuesday/2.zip': handIn('Di'),
    });
    expect(kites).toEqual([
      ['Monday/ada', 'ada'],
      ['Monday/bo', 'bo'],
      ['Cy', 'Cy'],
      ['Di', 'Di'],
    ]);
    expect(remarks).toEqual([expect.stringMatching(/^Monday holds several/)]);
  });

  test('two students of one name are kept apart by their folders', async () => {
    const { students } = await readAll({
      'a/work.zip': handIn('Al Kim', 'one'),
      'b/work.zip': handIn('Al Kim', 'two'),
    });
    expect(students).toMatchObject([
      { kite: 'one', said: '2 rows have this name. This is a/work.zip.' },
      { kite: 'two', said: '2 rows have this name. This is b/work.zip.' },
    ]);
  });

  test('what cannot be placed is listed with the reason', async () => {
    const { students, unplaced } = await readAll({
      'Kite.ts': '',
      'ada/': '',
      'bo_2_20_Kite.ts': '',
      'cy/work.7z': '',
      [`di/${kitePath}.txt`]: '',
      'di/exercises/05-kite/Kite.ts': '',
      'essay.pdf': '',
    });
    expect(students.map(({ said }) => said)).toEqual([
      'ada is empty.',
      expect.stringContaining('bo_2_20_Kite.ts: Code outside a folder'),
      expect.stringContaining('cy/work.7z: Only zips are opened'),
      expect.stringMatching(/Kite.ts.txt: An answer.*05-kite: The course has/),
    ]);
    expect(unplaced).toEqual([
      expect.stringMatching(/^Kite.ts: Code outside/),
      'essay.pdf: Not a zip, and not part of a workspace.',
    ]);
  });

  test('a newer hand-in is refused, zipped or not', async () => {
    const newer = { [kitePath]: '', 'hand-in.json': '{"format":2}' };
    const { students } = await readAll({
      'ada.zip': zip(newer),
      [`bo/${kitePath}`]: '',
      'bo/hand-in.json': '{"format":2}',
    });
    const said = expect.stringContaining('from a newer Falling Classes');
    expect(students).toMatchObject([
      { name: 'ada', answers: undefined, said },
      { name: 'bo', answers: undefined, said },
    ]);
  });

  test("the project's own source is not an attempt", async () => {
    const { kites } = await readAll({
      [`ada/project/src/exercises/${kite.id}/starter/Kite.ts`]: '',
      [`ada/project/work/${kitePath}`]: 'mine',
    });
    expect(kites).toEqual([['ada', 'mine']]);
  });
});

describe('of several attempts', () => {
  const only = async (contents) => {
    const { students } = await read(file(zip(contents)));
    expect(students).toHaveLength(1);
    return students[0];
  };

  test('the hand-in that was saved last counts', async () => {
    const student = await only({
      'ada_LATE_1_10_w.zip': handIn('Ada', 'new', monday + 1),
      'ada_1_11_w-1.zip': handIn('Ada', 'old'),
    });
    expect(student).toMatchObject({ kite: 'new', isLate: true });
    expect(student.said).toMatch(/latest counts: ada_LATE.*Not counted: ada_1/);
  });

  test("workspaces go by Canvas's order of upload", async () => {
    const student = await only({
      'ada_1_100_w-1.zip': workspace('new'),
      'ada_1_99_w.zip': workspace('old', monday + hour),
    });
    expect(student.kite).toBe('new');
  });

  test('hand-ins of one name side by side count as one, with a warning', async () => {
    const student = await only({
      'work.zip': handIn('Al Kim', 'old'),
      'work (1).zip': handIn('al kim', 'new', monday + hour),
    });
    expect(student.kite).toBe('new');
    expect(student.said).toContain('If two students have this name');
  });

  test('a workspace that was edited after its hand-in counts', async () => {
    const student = await only({
      [`pc7/${kitePath}`]: ['new', { mtime: monday + hour }],
      'pc7/hand-in.zip': handIn('Ada', 'old'),
    });
    expect(student).toMatchObject({ name: 'Ada', kite: 'new' });
  });

  test('work that only an earlier one has is pointed out', async () => {
    const student = await only({
      [`ada/work/${kitePath}`]: 'mine',
      [`ada/work - Copy/${kitePath}`]: [
        kite.starter['Kite.ts'],
        { mtime: monday + hour },
      ],
    });
    expect(student.said).toContain(`earlier attempt has work on ${kite.id}`);
  });

  test('a later workspace for another lesson is no rival', async () => {
    const student = await only({
      'ada_1_10_w.zip': workspace('mine'),
      'ada_1_11_w.zip': zip({ 'exercises/16-your-own-piece/MyPiece.ts': '' }),
    });
    expect(student.kite).toBe('mine');
  });

  test('none is guessed to be the latest', async () => {
    const both = { [`a/${kitePath}`]: 'a', [`b/${kitePath}`]: 'b' };
    const student = await only({ 'ada_1_10_w.zip': zip(both) });
    expect(student.answers).toBeUndefined();
    expect(student.said).toContain('no telling which');
  });

  test('a damaged one is pointed out', async () => {
    const student = await only({
      'ada_1_10_w.zip': workspace('old'),
      'ada_1_11_w.zip': '',
    });
    expect(student.kite).toBe('old');
    expect(student.said).toContain('may be a later attempt');
  });
});

test('a roster adds who sent nothing, and doubts who is not on it', async () => {
  const { submissions } = await read(
    folder({ 'adamszoe_1_10_w.zip': workspace(''), 'x.zip': handIn('Batman') }),
  );
  expect(withRoster(submissions, ['Bo Brown', 'Zoë Adams'])).toMatchObject([
    { name: 'Zoë Adams', id: '1', doubts: [] },
    { name: 'Batman', doubts: [expect.stringContaining('roster')] },
    { name: 'Bo Brown', notes: ['Nothing was found under this name.'] },
  ]);
});
