import { parse } from 'csv-parse/sync';
import { stringify } from 'csv-stringify/sync';
import { readRoster } from '../../../../src/classroom/grading/roster/readRoster';
import { canvas, moodle } from '../support/gradebooks';

const namesIn = (data) =>
  readRoster(data, 'class.csv').people.map(({ name }) => name);
const givenFirst = ['Zoë Adams', 'Bo van Brown'];
const surnameFirst = ['Adams, Zoë', 'van Brown, Bo'];

test.each([
  ['Zoë Adams\r\n\r\n  Bo van Brown  \r\n', givenFirst],
  ['Period 3\nZoë Adams\nBo van Brown', givenFirst],
  ['Name\nZoë Adams\nBo van Brown', givenFirst],
  ['1. Zoë Adams\n2. Bo van Brown <b@example.org>', givenFirst],
  ['Zoë Adams, z@example.org\nBo van Brown, b@example.org', givenFirst],
  ['Zoë\tAdams\nBo\tvan Brown', givenFirst],
  ['s1\tZoë Adams\tA\ns2\tBo van Brown\tB', givenFirst],
  ['Adams, Zoë\nvan Brown, Bo', surnameFirst],
  ['"Adams, Zoë"\n"van Brown, Bo"', surnameFirst],
  ['Student\nAdams, Zoë\nvan Brown, Bo', surnameFirst],
  ['Last name, First name\nAdams, Zoë\nvan Brown, Bo', givenFirst],
  ['Bo "Ace Brown\nAl Kim', ['Bo "Ace Brown', 'Al Kim']],
  ['Name, Year\n"Adams, Zoë", 9\n"van Brown, Bo", 10', surnameFirst],
  ['Name, Year\nZoë Adams, 9\nBo van Brown, 10', givenFirst],
  ['Student 1\nStudent 2', ['Student 1', 'Student 2']],
])('a list is read: %j', (text, names) => {
  expect(namesIn(text)).toEqual(names);
});

const tables: [string, string, string[]?][] = [
  ['two columns', 'No.,Surname,First name\n1,Adams,Zoë\n2,van Brown,Bo'],
  ['German', 'Name,Vorname\nAdams,Zoë\nvan Brown,Bo'],
  ["a school's list", 'Student,ID,Section\nZoë Adams,1,A\nBo van Brown,2,A'],
  [
    'one with ids first',
    'Student ID,Student name,Year\nS1,Zoë Adams,9\nS2,Bo van Brown,9',
  ],
  [
    'Google Classroom',
    'Last Name,First Name,Email Address,Lab\nDate,,,2-Mar-2026\nPoints,,,10\n' +
      'Adams,Zoë,z@example.org,\nvan Brown,Bo,b@example.org,7',
  ],
  [
    'Teams',
    'Full Name,Email Address,Assignments\nZoë Adams,z@example.org,One\n' +
      'Zoë Adams,z@example.org,Two\nBo van Brown,b@example.org,One',
  ],
  [
    'Canvas',
    canvas,
    ['Adams, Zoë', 'Brown, Bo', 'Ode, Ben', 'Park, Di', 'Quy, Ed'],
  ],
  ['Moodle', moodle, ['Zoë Adams', 'Bo Brown', 'Cy Clark']],
];

describe.each(
  tables.map(
    ([kind, text, names = givenFirst]) => [kind, text, names] as const,
  ),
)('%s', (_, text, names) => {
  test('gives its students', () => expect(namesIn(text)).toEqual(names));

  test('however it is saved', () => {
    const summary = (data) => {
      const { people, gradebook } = readRoster(data, '');
      const columns = gradebook?.columns.map(({ heading, outOf }) => [
        heading,
        outOf,
      ]);
      return [
        people,
        columns,
        gradebook?.rows.map((row) => row.filter(Boolean)),
      ];
    };
    const rows: string[][] = parse(text);
    const empty = rows[0].map(() => '');
    const layouts = [
      rows,
      [['Class of 2026, autumn'], [''], ...rows],
      [['Students', ...empty.slice(1)], empty, ...rows],
      rows.flatMap((row) => [row, empty]),
      rows.map((row) => ['', ...row, '']),
    ];
    for (const layout of layouts) {
      for (const delimiter of ',;\t') {
        const saved = stringify(layout, {
          delimiter,
          record_delimiter: '\r\n',
        });
        const encodings = [
          Buffer.from(`\ufeff${saved}`),
          Buffer.from(`\ufeff${saved}`, 'utf16le'),
          Buffer.from(saved, 'latin1'),
        ];
        for (const bytes of encodings) {
          expect([saved, summary(bytes)]).toEqual([saved, summary(text)]);
        }
      }
    }
  });
});

test.each([
  ['', 'no names'],
  ['1,2\n3,4', 'no names'],
  ['Name\n', 'no names'],
  ['PK\x03\x04\0\0', 'saved as CSV'],
  ['<!doctype html>', 'saved as CSV'],
])('%j is refused', (text, why) => {
  expect(() => namesIn(text)).toThrow(RegExp(`class.csv.*${why}`));
});

test.each([
  ['windows-1250', ['Łukasz Wójcik', 'Małgorzata Żółć', 'Paweł Dąbrowski']],
  ['windows-1250', ['Jiří Dvořák', 'Tomáš Černý']],
  ['windows-1251', ['Иван Петров', 'Мария Смирнова']],
  ['windows-1252', ['João Conceição', 'Inês O’Simões']],
])('a list in %s is read, and says so', (codePage, names) => {
  const everyByte = Uint8Array.from({ length: 256 }, (_, byte) => byte);
  const letters = new TextDecoder(codePage).decode(everyByte, { stream: true });
  const bytes = Uint8Array.from(names.join('\r\n'), (c) => letters.indexOf(c));
  expect(readRoster(bytes, 'class.csv')).toMatchObject({
    codePage,
    people: names.map((name) => ({ name })),
  });
});

test('a file in plain ASCII has no code page to warn of', () => {
  const roster = readRoster(Buffer.from('Name,Lab\r\nBo Brown,'), 'class.csv');
  expect(roster.codePage).toBeUndefined();
  expect(roster.gradebook).toMatchObject({ encoding: 'utf-8' });
});

test.each([
  'Student,ID,Section,Lab (7)\nPoints Possible,,,"1,000"\nAl Kim,1,A,',
  'Last Name,First Name,Lab [Total Pts: 1.000 Score] |7\nKim,Al,',
])('points that may be one or a thousand are asked for: %#', (text) => {
  expect(readRoster(text, 'a.csv').gradebook!.columns).toMatchObject([
    { outOf: undefined },
  ]);
});

test('an export with usernames alone is refused with its cause', () => {
  const text = 'OrgDefinedId,Username,End-of-Line Indicator\n#007,#za,#';
  expect(() => readRoster(text, 'a.csv')).toThrow('and no names');
});

test('Sep is a name, and sep= is not', () => {
  const { people } = readRoster('sep=;\nSep van Dijk\nBo Brown', 'a.csv');
  expect(people.map(({ name }) => name)).toEqual(['Sep van Dijk', 'Bo Brown']);
});
