import { fillGradebook } from '../../../../src/classroom/grading/roster/fillGradebook';
import { read, workspace } from '../support/downloads';
import { canvas, moodle } from '../support/gradebooks';
import { rowOf } from '../support/rows';

async function fill(text, names, choice = {}) {
  const contents = names.map((name) => [`${name}_w.zip`, workspace('')]);
  const { students, roster } = await read(Object.fromEntries(contents), text);
  const filled = fillGradebook(roster, students.map(rowOf), choice);
  return {
    ...filled,
    lines: String(filled.content).replace('\ufeff', '').trimEnd().split('\r\n'),
  };
}

describe("Canvas's export", () => {
  const sent = [
    'adamszoe_4417_1',
    'brownbo_12_2',
    'odeben_13_3',
    'quyed_15_4',
    'x_99_5',
  ];

  test('goes back with one assignment, and only the new marks', async () => {
    const { lines, changes, skipped } = await fill(canvas, sent, {
      column: 'lab 1',
    });
    expect(lines).toEqual([
      'Student,ID,SIS User ID,SIS Login ID,Section,Lab 1 (77)',
      '    Points Possible,,,,,10.00',
      '"Adams, Zoë",4417,s1,za1,A,7.5',
      '"Brown, Bo",12,s2,bb,A,7.5',
    ]);
    expect(changes[1]).toEqual({
      name: 'Brown, Bo (12)',
      before: '4.00',
      after: '7.5',
    });
    expect(skipped.map(({ name, reason }) => `${name} ${reason}`)).toEqual([
      'Ode, Ben (13) is excused',
      'Park, Di (14) sent nothing',
      'Quy, Ed (15) cannot be marked in it (N/A)',
      'x (99) is not matched to anyone in the gradebook',
    ]);
  });

  test('keeps its semicolons, decimal commas and columns of names', async () => {
    const text =
      'LastName;FirstName;ID;Section;Lab (77)\nPoints Possible;;;;1.000,50\n=Adams;Zoë;4417;A;';
    expect((await fill(text, sent)).lines[2]).toBe("'=Adams;Zoë;4417;A;750,38");
  });

  test.each([
    [{}, /Which column.*\n {2}Essay \(70\)\n {2}Lab 1 \(77\)\n {2}Lab 10/],
    [{ column: 'Lab' }, /Which column.*\n {2}Lab 1 /],
    [{ column: 'Ess' }, /no column called "Ess"/],
    [{ column: '78' }, /not say what Lab 10 .* is out of/],
  ])('is not guessed at: %j', async (choice, message) => {
    await expect(fill(canvas, sent, choice)).rejects.toThrow(message);
  });

  test('names no flag if two columns cannot be told apart', async () => {
    const text = canvas.replace('Essay (70)', 'Lab 1 (77)');
    await expect(fill(text, sent, { column: 'Lab 1 (77)' })).rejects.toThrow(
      'class.csv has several columns called Lab 1 (77). Keep only one.',
    );
  });

  test('takes a scale that it lacks', async () => {
    const { changes } = await fill(canvas, sent, {
      column: 'Lab 10 (78)',
      outOf: 4,
    });
    expect(changes[0].after).toBe('3');
  });

  test('has no anonymous ids', async () => {
    await expect(fill(canvas, ['anon_x7Kq2_1'])).rejects.toThrow('anonymous');
  });
});

describe("Moodle's worksheet", () => {
  const zoe = ['Zoë Adams_501_assignsubmission_file'];

  test('goes back without its comments, and only the new marks', async () => {
    expect((await fill(moodle, zoe)).lines).toEqual([
      'Identifier,Full name,Email address,Status,Group,Grade,Maximum grade,Grade can be changed,Last modified (submission),Last modified (grade)',
      'Participant 501,Zoë Adams,z@example.org,Submitted,Red_Team,15,20.00,Yes,"Monday, 2 March 2026, 10:41 AM",-',
    ]);
  });

  test('has no name in blind marking', async () => {
    const { lines, changes, skipped } = await fill(moodle, [
      'Participant_501_assignsubmission_file',
    ]);
    expect(lines[1]).toMatch(/^Participant 501,15,20.00,Yes,.*,-$/);
    expect(JSON.stringify([changes, skipped])).not.toMatch(/Adams|Brown/);
  });

  test('is read by place, in any language', async () => {
    const text =
      'ID,Vollständiger Name,Matrikel,Jahr,Status,Bewertung,Bestwertung,Workflow,Änderbar,Abgabe,Text,Bewertet\n' +
      'Teilnehmer/in501,Zoë Adams,7001,2026,Abgegeben,,"2,00",In Bewertung,Ja,-,"a\\""b\\",-\n' +
      'Teilnehmer/in502,Bo Brown,7002,2026,Abgegeben,"1,00","2,00",Fertig,Nein,-,,"2. März, 10:41"';
    const { lines, skipped } = await fill(text, [
      ...zoe,
      'Bo Brown_502_assignsubmission_file',
    ]);
    expect(lines.slice(1)).toEqual([
      'Teilnehmer/in501,Zoë Adams,7001,2026,Abgegeben,"1,5","2,00",In Bewertung,Ja,-,"a\\ ""b\\ ",-',
    ]);
    expect(skipped).toMatchObject([{ reason: 'has a locked grade' }]);
  });

  test('is refused if it has a scale', async () => {
    const text = moodle
      .replace('Maximum grade', 'Scale')
      .replaceAll('20.00', '"Poor\nGood"');
    await expect(fill(text, zoe)).rejects.toThrow('graded in points');
  });
});

test('a list of names is no gradebook', async () => {
  await expect(fill('Ada', ['ada_1_2'])).rejects.toThrow('is no gradebook');
});
