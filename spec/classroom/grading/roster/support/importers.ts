// What each platform's import does with a file, by its published rules.
import { parse } from 'csv-parse/sync';

/** The marks that Canvas sets, by assignment id and then student id. */
export function importIntoCanvas(content) {
  const delimiter = content.split('\n')[0].includes(';') ? ';' : ',';
  // It finds "Student" after a BOM, but not "LastName".
  const [headings, ...rows] = parse(content.replace(/^\ufeff(?=Student)/, ''), {
    delimiter,
  });
  expect(headings[0]).toMatch(/^(Student|LastName)$/);
  const [id, section] = ['ID', 'Section'].map((name) => headings.indexOf(name));
  expect(Math.min(id, section)).toBeGreaterThan(0);
  const dropped =
    /(Current|Final).*(Score|Points|Grade)|Override.*(Score|Grade)/;
  const marks = {};
  headings.forEach((heading, at) => {
    if (at <= section || dropped.test(heading)) return;
    const cells = rows
      .filter((row) => row[id])
      .map((row) => [row[id], row[at]]);
    marks[/\((\d+)\)$/.exec(heading)![1]] = Object.fromEntries(cells);
  });
  return marks;
}

/** The grades that Moodle sets, by participant. A blank comment would erase one. */
export function importIntoMoodle(content) {
  expect(content).not.toMatch(/\\"/);
  const rows: Record<string, string>[] = parse(content, {
    bom: true,
    columns: true,
  });
  for (const row of rows) {
    expect(Object.keys(row)).toContain('Last modified (grade)');
    expect(row['Feedback comments']).not.toBe('');
  }
  return Object.fromEntries(
    rows.map((row) => [row.Identifier.replace('Participant ', ''), row.Grade]),
  );
}

/** Each reader's feedback. `readersOf` reads the number as the assignment does. */
export function feedbackInMoodle(files, readersOf) {
  const received = Object.entries(files).flatMap(([path, text]) => {
    const [, number] = /^[^_]+_(\d+)_assignsubmission_file_\/[^/]+$/.exec(
      path,
    )!;
    return (readersOf[number] ?? []).map((reader) => [reader, text]);
  });
  return Object.fromEntries(received);
}

/** What each upload is answered with, by the name that Canvas gave it. */
export function feedbackInCanvas(files, uploads: string[]) {
  const idsIn = (name) => /_(\d+_\d+)_/.exec(name)?.[1];
  const answered = Object.keys(files)
    .filter((name) => !/_link[^_]*$/.test(name))
    .flatMap((name) =>
      uploads
        .filter((upload) => idsIn(upload) === idsIn(name))
        .map((upload) => [upload, files[name]]),
    );
  return Object.fromEntries(answered);
}
