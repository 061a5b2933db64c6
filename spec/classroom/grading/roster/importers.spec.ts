import { parse } from 'csv-parse/sync';
import { feedbackZip } from '../../../../src/classroom/grading/feedbackZip';
import { submittedStatuses } from '../../../../src/classroom/grading/moodleStatus';
import { refuseUnchosenOverwrite } from '../../../../src/classroom/grading/roster/chooseColumn';
import {
  fillGradebook,
  marksInOrder,
} from '../../../../src/classroom/grading/roster/fillGradebook';
import { readRoster } from '../../../../src/classroom/grading/roster/readRoster';
import { handIn, read, unzip, workspace } from '../support/downloads';
import { canvas, moodle } from '../support/gradebooks';
import { rowOf } from '../support/rows';
import {
  feedbackInCanvas,
  feedbackInMoodle,
  importIntoCanvas,
  importIntoMoodle,
} from './support/importers';

/** Gives the people marks in their order, as a unit grade would. */
function fill(data, marks, choice = {}) {
  const roster = readRoster(data, 'book.csv');
  const students = roster.people.map(({ key, name }, at) => ({
    name,
    person: key,
    ...marks[at],
  }));
  return { ...fillGradebook(roster, students, choice), roster, students };
}
const half = { share: 0.5 };
const about = (name) => expect.stringContaining(`feedback for ${name}`);

async function feedbackFor(students) {
  const { zip, notes } = await feedbackZip(students.map(rowOf));
  return { files: await unzip(zip), notes: notes.join('\n') };
}

describe('Canvas', () => {
  test('has no marks in its only column replaced unasked by another lab', () => {
    const filling = (mark, title?) => () => {
      const text = `Student,ID,Section,Lab 1 (77)\nPoints Possible,,,10\nAl Kim,1,A,${mark}`;
      refuseUnchosenOverwrite(readRoster(text, 'book.csv'), title);
    };
    for (const title of ['Lab 2', 'Lab 10', 'Lab', undefined]) {
      expect(filling('0', title)).toThrow('Lab 1 (77), which has marks');
    }
    expect(filling('7', 'lab 1')).not.toThrow();
    expect(filling('', 'Lab 2')).not.toThrow();
    expect(filling('EX', 'Lab 2')).not.toThrow();
  });

  test.each([
    ['Student', [0]],
    ['Student', [0, 2, 3]],
    ['ID', [1]],
    ['Student or Section', [0, 4]],
  ])('is refused by name with no %s column', (name, deleted) => {
    const cut = parse(canvas).map((row) =>
      row.filter((_, at) => !deleted.includes(at)).join('\t'),
    );
    expect(() => readRoster(cut.join('\n'), 'book.csv')).toThrow(
      `a Canvas export with no ${name} column`,
    );
  });

  test('changes one assignment, and no excuse, blank or N/A', () => {
    const { content } = fill(canvas, [half, {}, half, {}, half], {
      column: '77',
    });
    expect(importIntoCanvas(content)).toEqual({ 77: { 4417: '5' } });
  });

  test.each([
    'Unit 4 Final Grade',
    'Current Events Points',
    'Override Score lab',
    'Final exam',
  ])('takes a column called %s', (title) => {
    const { content } = fill(canvas.replace('Lab 1 (', `${title} (`), [half], {
      column: title,
    });
    expect(importIntoCanvas(content)).toEqual({ 77: { 4417: '5' } });
  });

  test('has totals that are no assignments', () => {
    const text =
      'Student,ID,Section,Lab (7),Current Score (2026),Labs Final Score (2026)\n' +
      'Points Possible,,,10,(read only),(read only)\nAda,1,A,,,';
    expect(importIntoCanvas(fill(text, [half]).content)).toEqual({
      7: { 1: '5' },
    });
  });

  test('finds LastName, and keeps an id that is too big for a number', () => {
    const id = '123450000000000067';
    const text = `\ufeffLastName;FirstName;ID;Section;Lab (7)\nPoints Possible;;;;5,00\nAdams;Zoë;${id};A;`;
    expect(importIntoCanvas(fill(Buffer.from(text), [half]).content)).toEqual({
      7: { [id]: '2,5' },
    });
  });

  test('takes its own late penalty, so ours is left off', () => {
    const late = [{ share: 0.9, shareBeforePenalty: 1, penalty: 0.1 }];
    const usual = fill(canvas, late, { column: '77' });
    expect(usual.changes[0].after).toBe('10');
    expect(usual.advice.join()).toContain('late penalty is left off');
    expect(
      fill(canvas, late, { column: '77', withPenalty: true }).changes[0].after,
    ).toBe('9');
    expect(fill(moodle, late).changes[0].after).toBe('18');
  });

  test.each(['11.0', '1.2345E+17', '"4,417"'])(
    'ids saved as %s are named as the cause',
    (id) => {
      expect(() => readRoster(canvas.replace('4417', id), 'book.csv')).toThrow(
        /spreadsheet has changed its IDs.*Export it/,
      );
    },
  );

  test('gets feedback under both ids of the upload, and a list of the rest', async () => {
    const uploads = [
      'ada_123450000000000067_123450000000000089_link.zip',
      'bo_2_text.html',
    ];
    const { students } = await read(
      { [uploads[0]]: workspace('a'), [uploads[1]]: '' },
      'ada\nbo\ncy',
    );
    const { files, notes } = await feedbackFor(
      students.map((each) => ({ ...each, comment: `Hello, ${each.name}.` })),
    );
    expect(feedbackInCanvas(files, uploads)).toEqual({
      [uploads[0]]: { 'feedback.txt': expect.stringContaining('Hello, ada.') },
    });
    expect(notes).toMatch(/to bo \(2\): “Hello, bo.”\n.*to cy: “Hello, cy.”/);
  });
});

describe('Moodle', () => {
  const alone = moodle.replace(/,(Group|Red_Team|Blue),/g, ',');
  const sent = (...names) =>
    Object.fromEntries(
      names.map((name) => [
        `${name}_assignsubmission_file/w.zip`,
        workspace(name),
      ]),
    );
  const teams = { 7: ['Zoë', 'Bo'] };

  test('changes only the new grades, and erases no comment', () => {
    expect(importIntoMoodle(fill(moodle, [half]).content)).toEqual({
      501: '10',
    });
  });

  test('gives a draft no mark, unless the teacher says', async () => {
    const worksheet = alone
      .replace('Submitted', 'Draft (not submitted)')
      .replace('Submitted', 'Submitted for grading - 2 days late');
    const contents = sent('Zoë Adams_501', 'Bo Brown_502');
    const { students, questions } = await read(contents, worksheet);
    expect(students.slice(0, 2)).toMatchObject([
      { answers: undefined, said: expect.stringContaining('draft') },
      { kite: 'Bo Brown_502', isLate: true },
    ]);
    const [{ key, choices }] = questions;
    const after = await read(contents, worksheet, { [key]: choices[0].value });
    expect(after.students[0].kite).toBe('Zoë Adams_501');
  });

  test.each(['Status', 'Κατάσταση'])(
    'asks once what each unknown status means, under the heading %s',
    async (heading) => {
      const [draft, submitted] = ['Προσχέδιο', 'Υποβλήθηκε'];
      const worksheet = alone
        .replace('Status', heading)
        .replace('Submitted', draft)
        .replace('Submitted', `${submitted} - 2 ημέρες`)
        .replace('No submission', submitted);
      const contents = sent('Zoë Adams_501', 'Bo Brown_502', 'Cy Clark_7');
      const marked = ({ students }) => students.map((each) => !!each.answers);
      const before = await read(contents, worksheet);
      expect(marked(before)).toEqual([false, false, false]);
      expect(before.questions.map(({ text }) => text)).toEqual([
        expect.stringContaining(`"${draft}"`),
        expect.stringContaining(`"${submitted}"`),
      ]);

      const after = await read(contents, worksheet, {
        [before.questions[0].key]: '',
        ...submittedStatuses([submitted]),
      });
      expect(marked(after)).toEqual([false, true, true]);
      expect(after.questions[1].text).toMatch(/^Zoë Adams.*Does it count/);
    },
  );

  test('gets feedback for work that came another way', async () => {
    const contents = {
      ...sent('Zoë_Adams_501'),
      'emailed.zip': handIn('Bo Brown'),
    };
    const { files } = await feedbackFor((await read(contents, alone)).students);
    expect(feedbackInMoodle(files, { 501: ['Zoë'], 502: ['Bo'] })).toEqual({
      Zoë: about('Zoë Adams'),
      Bo: about('Bo Brown'),
    });
  });

  test.each([
    ['the default group', sent('Default group_')],
    ['an email', { 'emailed.zip': handIn('Cy Clark') }],
  ])('sends no group the feedback for %s', async (_, others) => {
    // Cy's participant number is also the number of the red team.
    const worksheet = moodle.replace('Blue', 'Default group');
    const { students } = await read(
      { ...sent('Red Team_7'), ...others },
      worksheet,
    );
    const { files, notes } = await feedbackFor(students);
    expect(Object.keys(files)).toHaveLength(1);
    expect(feedbackInMoodle(files, teams)).toEqual({
      Zoë: about('Red Team'),
      Bo: about('Red Team'),
    });
    expect(notes).toContain('Cy Clark');
  });

  test('shows a team no comment that is for one member', async () => {
    const [zoe, bo] = (await read(sent('Red Team_7'), moodle)).students;
    const { files, notes } = await feedbackFor([
      zoe,
      { ...bo, comment: 'See me.' },
    ]);
    expect(feedbackInMoodle(files, teams).Zoë).not.toContain('See me.');
    expect(notes).toContain('to Bo Brown (502): “See me.”');
  });
});

describe('any other export comes back whole', () => {
  test("Blackboard's, in UTF-16", () => {
    const lines = (mark) => [
      'Last Name\tFirst Name\tUsername\tLab 10 [Total Pts: 5 Score] |1\tLab 1 [Total Pts: 100 Score] |4471',
      `Adams\tZoë\tza\t4.00\t${mark}`,
      'Brown\tBo\t-bb\t\t7.00',
      '',
    ];
    const bytes = (mark) =>
      Buffer.from(`\ufeff${lines(mark).join('\r\n')}`, 'utf16le');
    const { fileName, content } = fill(bytes(''), [half], { column: 'Lab 1' });
    expect([fileName, Buffer.from(content)]).toEqual([
      'gradebook.xls',
      bytes('50'),
    ]);
  });

  test("Brightspace's", () => {
    const text = (mark) =>
      'OrgDefinedId,Username,Last Name,First Name,Lab 1 Points Grade <Numeric MaxPoints:10>,End-of-Line Indicator\r\n' +
      `#007,#za,Adams,Zoë,${mark},#\r\n#008,#bb,"Brown, Jr.",Bo,3,#\r\n`;
    expect(
      fill(Buffer.from(text('')), [half], { column: 'Lab 1' }).content,
    ).toBe(text('5'));
  });

  test("Google Classroom's, whose marks can be copied in its order", () => {
    const text =
      'Last Name,First Name,Email Address,,Lab\nDate,,,,2-Mar-2026\nPoints,,,,15\n\n' +
      'Ode,Ben,o@example.org,,\nAdams,Zoë,z@example.org,,\nKim,Al,k@example.org,,';
    const marks = [{ share: 2 / 3 }, {}, { share: 0 }];
    const { content, roster, students } = fill(text, marks, { column: 'Lab' });
    const cells = parse(content as string, { relax_column_count: true });
    expect(cells.map((row) => row[4])).toEqual([
      'Lab',
      '2-Mar-2026',
      '15',
      undefined,
      '10',
      '',
      '0',
    ]);
    expect(marksInOrder(roster, students.reverse(), 15)).toBe('10\n\n0');
  });

  test('but its column and its scale are never guessed', () => {
    const text = 'Name,Year\nZoë Adams,9';
    const need = (choice) => {
      try {
        return fill(text, [half], choice).content;
      } catch (error) {
        return error.need;
      }
    };
    expect(
      [{}, { column: 'Year' }, { column: 'Year', outOf: 4 }].map(need),
    ).toEqual(['column', 'outOf', 'Name,Year\r\nZoë Adams,2\r\n']);
  });
});
