import { exercise } from '../checker/support/course';
import {
  file,
  folder,
  handIn,
  hour,
  kite,
  kitePath,
  monday,
  read,
  workspace,
  zip,
} from './support/downloads';
import { canvas, moodle } from './support/gradebooks';

const slash = exercise(6);
const at = (time) => ({ lastModDate: new Date(time) });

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
      { name: 'brownbo', said: 'The name inside the hand-in is "Zoë Adams".' },
      { name: 'clarkcy', id: '43', isLate: false, kite: 'cy', said: '' },
      { name: 'Zoë Adams', id: '41', isLate: true, said: '' },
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
      ['Cy', 'Cy'],
      ['Di', 'Di'],
      ['Monday/ada', 'ada'],
      ['Monday/bo', 'bo'],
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
    const said = expect.stringContaining('by a newer version');
    expect(students).toMatchObject([
      { name: 'ada', kite: undefined, said },
      { name: 'bo', kite: undefined, said },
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
    const { students } = await read(contents);
    expect(students).toHaveLength(1);
    return students[0];
  };

  test('the hand-in that was saved last counts', async () => {
    const student = await only({
      'ada_LATE_1_10_w.zip': handIn('Ada', 'new', monday + 1),
      'ada_1_11_w-1.zip': handIn('Ada', 'old'),
    });
    expect(student).toMatchObject({ kite: 'new', isLate: true });
    expect(student.said).toMatch(/ada_LATE.* for 05-.*ada_1_11.* for nothing/);
  });

  test("workspaces go by Canvas's order of upload", async () => {
    const student = await only({
      'ada_1_100_w-1.zip': workspace('new'),
      'ada_1_99_w.zip': workspace('old', monday + hour),
    });
    expect(student.kite).toBe('new');
  });

  test('a workspace that was edited after its hand-in counts', async () => {
    const student = await only({
      [`pc7/${kitePath}`]: ['new', at(monday + hour)],
      'pc7/hand-in.zip': handIn('Ada', 'old'),
    });
    expect(student).toMatchObject({ name: 'Ada', kite: 'new' });
  });

  test('an untouched starter does not hide earlier work', async () => {
    const student = await only({
      [`ada/work/${kitePath}`]: 'mine',
      [`ada/work - Copy/${kitePath}`]: [
        kite.starter['Kite.ts'],
        at(monday + hour),
      ],
    });
    expect(student.kite).toBe('mine');
    expect(student.said).toMatch(/Copy .* for nothing; ada\/work .* for 05-/);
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
    expect(student).toMatchObject({ kite: undefined, undecided: [kite.id] });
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

describe('no work is lost', () => {
  const both = {
    [kite.id]: { 'Kite.ts': 'old' },
    [slash.id]: { 'Slash.ts': 'kept' },
  };
  const author = { authorId: 'a1' };
  const later = (name) => handIn(name, 'new', monday + hour, author);

  test.each([
    ['a.zip', 'b.zip'],
    ['a.zip', 'Late/b.fallingclasses'],
    ['Zoë/a.zip', 'b.zip'],
    ['adamszoe_1_10_w.zip', 'smithzoe_LATE_1_11_w.zip'],
    ['adamszoe_1_10_w.zip', 'emailed.zip'],
    ['Zoë Adams_5_assignsubmission_file/a.zip', 'emailed.zip'],
  ])('across downloads: %s, then %s', async (first, second) => {
    const early = { [first]: handIn('Zoë Adams', both, monday, author) };
    const before = await read(early);
    const { students } = await read([early, { [second]: later('Zoë Adams') }]);
    expect(students).toMatchObject([
      {
        key: before.students[0].key,
        kite: 'new',
        said: expect.stringContaining('for 06-'),
      },
    ]);
    expect(students[0].answers![slash.id]).toEqual({ 'Slash.ts': 'kept' });
  });

  test('a hand-in that is added by itself goes by its own name', async () => {
    const { students } = await read([
      file(handIn('Ada', both, monday, author), 'first.zip'),
      file(later('Ada'), 'second.fallingclasses'),
    ]);
    expect(students[0].said).toMatch(/second .* for 05-.*; first .* for 06-/);
  });

  test('the same download twice changes nothing', async () => {
    const once = {
      'ada_1_10_w.zip': workspace('a'),
      'bo.zip': handIn('Bo'),
      'cy.zip': '',
    };
    expect(await read([once, once])).toEqual(await read(once));
  });

  test('a file past the limit costs its own exercise', async () => {
    const { students } = await read({
      'ada.zip': zip({
        [kitePath]: 'kept',
        [`exercises/${slash.id}/Slash.ts`]: 'half of it',
        [`exercises/${slash.id}/Big.ts`]: ' '.repeat(1_000_001),
      }),
    });
    expect(students[0].answers).toEqual({ [kite.id]: { 'Kite.ts': 'kept' } });
    expect(students[0].said).toMatch(
      /Big.ts: It is past the limit.*06-.* is left out/,
    );
  });

  const code = (whose) => `export class Slash extends Tetrimino {} // ${whose}`;

  test('a loose file counts if its name and class leave no doubt', async () => {
    const { students, unplaced } = await read({
      'Lab/ada_1_10_Slash-1.ts': code('ada'),
      'Lab/Bo_2_assignsubmission_file_Slash (1).ts': code('bo'),
      'Lab/cy/slash.ts': code('cy'),
      'Lab/di/Slash.ts': code('di'),
      'Lab/ed/Slash.ts': 'export class Kite {}',
      'Lab/fay/Answer.ts': code('fay'),
      'Lab/Slash.ts': code('nobody'),
    });
    expect(
      students.map(({ answers }) => answers?.[slash.id]['Slash.ts']),
    ).toEqual([...['ada', 'bo', 'cy', 'di'].map(code), undefined, undefined]);
    expect(students[0].said).toContain(`taken as the answer to ${slash.id}`);
    expect(unplaced).toEqual([expect.stringMatching(/^Lab\/Slash.ts: Code/)]);
  });

  test('loose files of one exercise are put together', async () => {
    const { id, solution, starter } = exercise(11);
    const { students } = await read({
      'ada_1_10_S.ts': solution['S.ts'],
      'ada_1_11_TwoWay.ts': solution['TwoWay.ts'],
    });
    expect(students[0].answers).toEqual({
      [id]: { ...solution, 'Z.ts': starter['Z.ts'] },
    });
  });

  test('work on an exercise that was not added gets a note', async () => {
    const { students, unknownExercises } = await read({
      'a.zip': handIn('Ada', { '17-heavy': { 'A.ts': 'a' } }),
    });
    expect(students[0].said).toContain('17-heavy: The course has no exercise');
    expect(unknownExercises).toEqual(['17-heavy']);
  });

  test("a tutorial's project is kept beside the exercises", async () => {
    const tutorial = {
      about: { version: 1 },
      files: { 'index.html': 'a', 'src/pieces/S.ts': 'class S {}' },
    };
    const { students } = await read({
      'a.zip': handIn('Ada', {}, monday, { tutorial, ...author }),
      'b.zip': later('Ada'),
    });
    expect(students).toMatchObject([{ tutorial, kite: 'new' }]);
  });
});

describe('platforms', () => {
  test("the gradebook's ids settle a Canvas group's", async () => {
    const groups = {
      'team_1_4417_90312_work.zip': workspace('one'),
      'group_1_14_90313_work.zip': workspace('two'),
      'brownbo_12_90314_2026_work.zip': workspace('three'),
    };
    const { students } = await read(groups, canvas);
    expect(students.filter((each) => each.kite)).toMatchObject([
      { name: 'Adams, Zoë', id: '4417', kite: 'one' },
      { name: 'Brown, Bo', id: '12', kite: 'three' },
      { name: 'Park, Di', id: '14', kite: 'two' },
    ]);
    const unsettled = (await read(groups)).students.map(({ said }) => said);
    expect(unsettled).toEqual(
      Array(3).fill(expect.stringContaining('could also be')),
    );
  });

  test('a typed answer gets a row', async () => {
    const { students } = await read({
      'Lab/ada_1_text.html': '',
      'Lab/bo_2_link.html': '',
    });
    const said = expect.stringContaining('A typed answer or a link');
    expect(students).toMatchObject([
      { id: '1', said },
      { id: '2', said },
    ]);
  });

  test.each([
    [['Red Team_7']],
    [['Red Team-Zoë Adams_501', 'Red Team-Bo Brown_502']],
  ])("a Moodle group's work is its members': %s", async (names) => {
    const folders = names.map((name) => [
      `${name}_assignsubmission_file/w.zip`,
      workspace('red'),
    ]);
    const { kites } = await read(Object.fromEntries(folders), moodle);
    expect(kites).toEqual([
      ['Zoë Adams', 'red'],
      ['Bo Brown', 'red'],
      ['Cy Clark', undefined],
    ]);
  });

  test("an unknown group's number is not a participant's", async () => {
    const { kites } = await read(
      { 'Green_7_assignsubmission_file/w.zip': workspace('g') },
      moodle,
    );
    expect(kites.slice(2)).toEqual([
      ['Cy Clark', undefined],
      ['Green', 'g'],
    ]);
  });

  test.each(['Submitted files/', 'Class/Submitted files/', ''])(
    "Teams's versions are one student's, under '%s'",
    async (top) => {
      const { kites } = await read({
        [`${top}Ada/Lab/Version 2/w.zip`]: workspace('old', monday + hour),
        [`${top}Ada/Lab/Version 10/w.zip`]: workspace('new'),
        [`${top}Bo/Lab/Version 1/w.zip`]: workspace('bo'),
        'Working files/Ada/Lab/w.zip': workspace('draft', monday + 2 * hour),
      });
      expect(kites).toEqual([
        ['Ada', 'new'],
        ['Bo', 'bo'],
      ]);
    },
  );

  test.each([
    ['anon_x7Kq2_10_Zoë Adams.zip', 'anon_X7kQ2_11_bo brown.zip'],
    [
      'Participant_501_assignsubmission_file/Zoë Adams.zip',
      'Participant_502_assignsubmission_file_Brown.zip',
    ],
    [
      'Osavõtja_501_assignsubmission_file/Zoë Adams.zip',
      'Osavõtja_502_assignsubmission_file/Brown.zip',
    ],
  ])('anonymous marking keeps no name: %s', async (zoe, bo) => {
    const contents = {
      [zoe]: zip({
        'Adams 1.zip': handIn('Zoë Adams', '// Adams, Zoe', monday, {
          tutorial: {
            about: { kept: ['\nZoe Adams'] },
            files: { 'zoe-adams.md': '' },
          },
        }),
        'Adams 2.zip': handIn('Zoë Adams', '// By Zoë Adams', monday + hour),
        'Adams.pdf': '',
      }),
      [bo]: 'damaged',
    };
    for (const list of [undefined, 'Zoë Adams\nCy Clark', canvas, moodle]) {
      const { students, questions, remarks } = await read(contents, list);
      expect(students.filter(({ source }) => source)).toHaveLength(2);
      expect(students.map(({ kite }) => kite)).toContain('// By anonymous');
      expect(JSON.stringify([students, questions, remarks])).not.toMatch(
        /Zo[eë]|Adams|Brown|Clark/i,
      );
    }
  });
});

describe('with a roster', () => {
  const signed = (...names) =>
    Object.fromEntries(
      names.map((name, n) => [`${n}.zip`, handIn(name, name, monday + n)]),
    );

  test('whoever sent nothing has a row, and a stranger a note', async () => {
    const contents = {
      'adamszoe_1_10_w.zip': workspace(''),
      ...signed('Batman'),
    };
    expect(
      (await read(contents, 'Bo Brown\nZoë Adams')).students,
    ).toMatchObject([
      { name: 'Batman', said: 'Nobody on the roster fits.' },
      { name: 'Bo Brown', said: 'Nothing was found under this name.' },
      { name: 'Zoë Adams', id: '1', said: '' },
    ]);
  });

  test.each([
    ['Mary Johnson', 'John Johnson'],
    ['Li Chen', 'Chen Li'],
    ['José Ruiz', 'Jose Ruiz'],
    ['Ann Lee', 'Anne Le'],
  ])('%s is not %s', async (a, b) => {
    const { kites } = await read(signed(a, b), `${b}\n${a}`);
    expect(kites.sort()).toEqual(
      [
        [a, a],
        [b, b],
      ].sort(),
    );
  });

  test('"Chen, Li" is not Chen Li', async () => {
    const { kites } = await read(
      signed('Chen, Li', 'Chen Li'),
      'Li Chen\nChen Li',
    );
    expect(kites).toEqual([
      ['Chen Li', 'Chen Li'],
      ['Li Chen', 'Chen, Li'],
    ]);
  });

  test('"Lina" is not given to Li Na, if there is a Lina', async () => {
    const { questions } = await read(signed('Lina'), 'Li Na\nLina Park');
    expect(questions).toHaveLength(1);
  });

  test('Canvas puts the surname first', async () => {
    const contents = {
      'chenli_1_10_w.zip': workspace('Li'),
      'lichen_2_11_w.zip': workspace('Chen'),
    };
    expect((await read(contents, 'Li, Chen\nChen, Li')).kites).toEqual([
      ['Chen, Li', 'Li'],
      ['Li, Chen', 'Chen'],
    ]);
    expect((await read(contents, 'Li Chen\nChen Li')).questions).toHaveLength(
      2,
    );
  });

  test.each([
    ['a misspelling', signed('Zoe Adms'), 'Zoë Adams\nBo Brown'],
    ['a part of the name', signed('Zoë'), 'Zoë Adams\nBo Brown'],
    ['one of two namesakes', signed('Zoë Adams'), 'Zoë Adams\nZoë Adams'],
    [
      "in another's folder",
      { 'Bo Brown/a.zip': handIn('Zoë Adams') },
      'Zoë Adams\nBo Brown',
    ],
  ])('the teacher is asked about %s', async (_, contents, list) => {
    const { students, questions } = await read(contents, list);
    const [apart] = students.filter(({ kite }) => kite);
    expect(students).toHaveLength(3);
    expect(apart.said).toMatch(/may be the work of.*Zoë Adams/);

    const [{ key, choices }] = questions;
    const after = await read(contents, list, { [key]: choices[0].value });
    expect(after.students).toHaveLength(2);
    expect(after.students.filter(({ kite }) => kite)).toMatchObject([
      { name: 'Zoë Adams', key: apart.key },
    ]);
    expect(after.questions).toMatchObject([{ answer: choices[0].value }]);
    expect((await read(contents, list, { [key]: '' })).students).toHaveLength(
      3,
    );
  });

  test.each([
    ['Al Kim', 'Al Kim\nAl Kim'],
    ['Al', 'Al Kim\nAl Ode'],
  ])(
    'two hand-ins from "%s" are not taken for attempts, if two fit',
    async (name, list) => {
      const { questions } = await read(signed(name, name), list);
      const [{ key }] = (await read(signed(name))).students;
      expect(questions).toMatchObject([{ key }, {}]);
    },
  );

  test('an id decides, whatever the names say', async () => {
    const { students } = await read(
      {
        'brownbo_4417_10_w.zip': handIn('Bo Brown'),
        'parkdi_99_11_w.zip': handIn('Di Park'),
      },
      canvas,
    );
    expect(students.filter(({ kite }) => kite)).toMatchObject([
      { name: 'Adams, Zoë', kite: 'Bo Brown' },
      { name: 'Di Park', id: '99', person: undefined },
    ]);
  });
});
