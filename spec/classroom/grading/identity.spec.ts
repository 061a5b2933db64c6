// Two people never share a row.
import fc from 'fast-check';
import { senderOf } from '../../../src/classroom/grading/download/platformNames';
import {
  file,
  handIn,
  hour,
  monday,
  read,
  workspace,
} from './support/downloads';
import { canvas, moodle } from './support/gradebooks';

const by = (name, authorId, text = name, time = monday) =>
  handIn(name, text, time, { authorId });

describe('a typed name alone', () => {
  const sams = () => ({
    'work.zip': handIn('Sam', 'first'),
    'work (1).zip': handIn('sam', 'second', monday + hour),
  });

  test('joins nothing, until the teacher says', async () => {
    const { kites, questions } = await read(sams());
    expect(kites).toHaveLength(2);
    const [{ key, choices }] = questions;
    const after = await read(sams(), undefined, { [key]: choices[0].value });
    expect(after.kites).toEqual([['Sam', 'second']]);
    expect(after.questions).toMatchObject([{ answer: choices[0].value }]);
  });

  test('joins hand-ins if it fits one person on the roster', async () => {
    expect((await read(sams(), 'Sam\nBo Brown')).kites).toEqual([
      ['Bo Brown', undefined],
      ['Sam', 'second'],
    ]);
  });

  test.each(['', 'Late/'])('keeps two authors apart in "%s"', async (top) => {
    const { students } = await read({
      [`${top}a.zip`]: by('Sam', 'one', 'a'),
      [`${top}b.zip`]: by('Sam', 'two', 'b'),
      'bo.zip': handIn('Bo'),
    });
    expect(students.map(({ kite }) => kite)).toEqual(['Bo', 'a', 'b']);
  });

  test('does not pass marks on when a namesake is removed', async () => {
    const [a, b] = [
      { 'a.zip': by('Sam', 'one') },
      { 'a.zip': by('Sam', 'two') },
    ];
    const [first] = (await read(a)).students;
    const [second] = (await read(b)).students;
    expect(second.keys).not.toContain(first.key);
  });

  test.each([
    ['Hạ Tran', 'Hà Tran'],
    ['Lina', 'Li Na'],
  ])('%s is not given to %s unasked', async (typed, listed) => {
    const { questions } = await read({ 'a.zip': handIn(typed) }, listed);
    expect(questions).toHaveLength(1);
  });
});

test('two zips of one name, given one by one, are two students', async () => {
  const zips = ['a', 'b'].map((text) => file(workspace(text), 'work.zip'));
  expect((await read(zips)).students).toHaveLength(2);
});

describe("an author's id", () => {
  test('joins hand-ins under a name that was put right', async () => {
    const { students } = await read([
      { 'a.zip': by('Sam', 'x', 'old') },
      { 'b.zip': by('Samantha Jones', 'x', 'new', monday + hour) },
    ]);
    expect(students).toMatchObject([
      { name: 'Samantha Jones', kite: 'new', identities: ['author/x'] },
    ]);
  });

  test.each([
    ['other names', 'a.zip', 'b.zip', 'Bo Brown', undefined],
    [
      'other platform ids',
      'al_1_10_w.zip',
      'al_2_11_w.zip',
      'Al Kim',
      undefined,
    ],
    ['two people on the roster', 'a.zip', 'b.zip', 'Bo Kim', 'Al Kim\nBo Kim'],
  ])('was copied, if there are %s', async (_, a, b, name, roster) => {
    const contents = { [a]: by('Al Kim', 'x', 'a'), [b]: by(name, 'x', 'b') };
    const { students } = await read(contents, roster);
    expect(students.map(({ kite }) => kite).sort()).toEqual(['a', 'b']);
    expect(students.flatMap((s) => s.identities)).not.toContain('author/x');
  });

  test('gives each author one row, whatever they typed', () => {
    const upload = fc.record({ author: fc.nat(3), download: fc.nat(1) });
    const names = fc.array(
      fc.constantFrom('Sam', 'sam', 'Sam Lee', 'Li Na', 'Lina'),
      {
        minLength: 4,
        maxLength: 4,
      },
    );
    const uploads = fc.array(upload, { minLength: 1, maxLength: 7 });
    const property = fc.asyncProperty(names, uploads, async (names, sent) => {
      const downloads = [{}, {}];
      sent.forEach(({ author, download }, at) => {
        const zip = by(names[author], `id${author}`, `${author}`, monday + at);
        downloads[download][`${at}.zip`] = zip;
      });
      const { students } = await read(downloads);
      const authors = new Set(sent.map(({ author }) => `${author}`));
      expect(students.map(({ kite }) => kite).sort()).toEqual(
        [...authors].sort(),
      );
    });
    return fc.assert(property, { seed: 23, numRuns: 20 });
  });
});

test('"Whose is it?" offers one whose first upload was damaged', async () => {
  const { questions } = await read(
    {
      'Bo Brown.zip': 'damaged',
      'a.zip': handIn('Batman'),
      'c.zip': handIn('Cy'),
    },
    'Al Kim\nBo Brown\nCy',
  );
  expect(questions[0].choices.map(({ label }) => label)).toEqual([
    'Al Kim',
    'Bo Brown',
    'Cy',
    'Someone else',
  ]);
});

describe('Blackboard', () => {
  const stem = (user, day = 2) =>
    `Lab_1_${user}_attempt_2026-03-0${day}-10-41-00`;
  const sams = () => ({
    [`${stem('sam_lee')}_w.zip`]: workspace('old', monday + hour),
    [`${stem('sam_lee', 3)}_w.zip`]: workspace('new'),
    [`${stem('jo_lee')}_w.zip`]: handIn('Sam', 'other'),
  });

  test('keeps two usernames apart, and joins attempts', async () => {
    const { students } = await read(sams());
    expect(students.map(({ kite }) => kite).sort()).toEqual(['new', 'other']);
  });

  test('takes names from its receipts', async () => {
    const { students, unplaced } = await read({
      ...sams(),
      [`${stem('sam_lee')}.txt`]:
        'Name: Sam Lee (sam_lee)\r\nAssignment: Lab_1',
      [`${stem('sam_lee', 3)}.txt`]: 'Name: Sam Lee (sam_lee)\n',
      [`${stem('jo_lee')}.txt`]: 'Name: Jo Sam Lee (jo_lee)\n',
      [`${stem('cy')}.txt`]: 'Name: Cy Clark (cy)\n',
    });
    expect(students).toMatchObject([
      { name: 'Cy Clark', said: expect.stringContaining('A typed answer') },
      { name: 'Jo Sam Lee', id: 'jo_lee', kite: 'other', said: '' },
      { name: 'Sam Lee', kite: 'new', identities: ['Blackboard/sam_lee'] },
    ]);
    expect(unplaced).toEqual([]);
  });

  test('goes by the usernames of its export', async () => {
    const roster =
      'Last Name,First Name,Username,Lab [Total Pts: 10 Score] |1\n' +
      'Lee,Sam,jo_lee,\nLee,Sam,sam_lee,';
    const { students, questions } = await read(sams(), roster);
    expect(students.map(({ kite }) => kite)).toEqual(['other', 'new']);
    expect(questions).toEqual([]);
  });
});

test.each(['/', ' - '])(
  "Brightspace's attempts are one student's (%j)",
  async (then) => {
    const { students } = await read({
      [`41-900 - Sam Lee-Ode - Mar 2, 2026 941 AM${then}w.zip`]: workspace(
        'old',
        monday + hour,
      ),
      [`41-901 - Sam Lee-Ode - Mar 2, 2026 141 PM${then}w.zip`]:
        workspace('new'),
      [`42-902 - Sam Lee-Ode - Mar 2, 2026 941 AM${then}w.zip`]:
        workspace('other'),
    });
    expect(students).toMatchObject([
      { name: 'Sam Lee-Ode', id: '41', kite: 'new' },
      { name: 'Sam Lee-Ode', id: '42', kite: 'other' },
    ]);
  },
);

test("Schoology's revisions are one student's, and say what is late", async () => {
  const { students } = await read({
    'Lee, Sam - 41/Revision 1 - On time/w.zip': workspace('old', monday + hour),
    'Lee, Sam - 41/Revision 2 - Late/w.zip': workspace('new'),
    'Lee, Sam - 42/Revision 1 - On time/w.zip': workspace('other'),
    'Ode, Ben - 3/w.zip': workspace('period 3'),
  });
  expect(students).toMatchObject([
    { id: '41', kite: 'new', isLate: true },
    { id: '42', kite: 'other', isLate: false },
    { id: '', kite: 'period 3' },
  ]);
});

test("Teams' versions count only within one assignment", async () => {
  const { kites } = await read({
    'Submitted files/Ada/Week 1/Version 4/w.zip': handIn('Ada', 'old'),
    'Submitted files/Ada/Week 2/Version 1/w.zip': handIn(
      'Ada',
      'new',
      monday + hour,
    ),
  });
  expect(kites).toEqual([['Ada', 'new']]);
});

test.each([
  ['anon_x7Kq2_10_w.zip', 'adamszoe_4417_10_w.zip', canvas],
  [
    'Participant_501_assignsubmission_file/w.zip',
    'Zoë Adams_501_assignsubmission_file/w.zip',
    moodle,
  ],
])(
  'blind marks go to the student, once %s is there as %s',
  async (blind, named, roster) => {
    const work = await handIn('Zoë Adams', '// By Zoë Adams');
    const [{ key }] = (await read({ [blind]: work })).students;
    const { students } = await read(
      [{ [blind]: work }, { [named]: work }],
      roster,
    );
    expect(students.filter(({ source }) => source)).toMatchObject([
      {
        keys: expect.arrayContaining([key]),
        person: expect.stringMatching(/4417|501/),
        isAnonymous: false,
        kite: '// By Zoë Adams',
      },
    ]);
  },
);

test('a blind upload that has no named copy is asked about', async () => {
  const blind = {
    'anon_aaaaa_10_w.zip': workspace('a'),
    'anon_bbbbb_11_w.zip': workspace('b'),
  };
  const named = {
    'adamszoe_4417_10_w.zip': workspace('a'),
    'brownbo_12_13_w.zip': workspace('c'),
  };
  const { questions } = await read([blind, named], canvas);
  expect(questions.map(({ key }) => key)).toEqual(['Canvas/bbbbb']);
});

test('a roster is not a student called period', async () => {
  expect(senderOf('period_3_2026_roster.csv')).toBeUndefined();
  const contents = {
    'period_3_2026_roster.csv': 'Ada',
    'a.zip': handIn('Ada'),
  };
  expect((await read(contents)).kites).toEqual([['Ada', 'Ada']]);
});

test.each([
  [
    'Name,Email Address\nSam Lee,a@example.org\nSam Lee,b@example.org',
    ['Sam Lee (a@example.org)', 'Sam Lee (b@example.org)'],
  ],
  [
    'Sam Lee\nSam Lee',
    ['Sam Lee (1 of 2 on the roster)', 'Sam Lee (2 of 2 on the roster)'],
  ],
])('"Whose is it?" tells namesakes apart: %j', async (roster, labels) => {
  const { questions } = await read({ 'a.zip': handIn('Sam Lee') }, roster);
  expect(questions[0].choices.map(({ label }) => label).slice(0, 2)).toEqual(
    labels,
  );
});
