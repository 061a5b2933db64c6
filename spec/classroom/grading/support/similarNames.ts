import fc from 'fast-check';
import { readDownload } from '../../../../src/classroom/grading/download/readDownload';
import { readRoster } from '../../../../src/classroom/grading/roster/readRoster';
import { classOf } from '../../../../src/classroom/grading/students';
import { handInFiles } from '../../../../src/classroom/coursework/handIn';
import { course } from '../../checker/support/course';
import { kite } from './downloads';

// Any of these can be a given name or a surname, and many are parts of others.
const word = fc.constantFrom(
  ...'Li Chen Lin Na Lina Ann Anna Anne Lee Le John Johnson Son Jon José Jose Mary'.split(
    ' ',
  ),
  ...['Mary Ann', "O'Neil", 'Ann-Lee', '李', '明'],
);
const plain = (text) => text.normalize('NFD').replace(/\p{M}/gu, '');
const spoken = (text) =>
  text.toLowerCase().replace(/-/g, ' ').replace(/'/g, '');

const signatures = {
  exact: ({ given, surname }) => `${given} ${surname}`,
  shouted: ({ given, surname }) => ` ${given}  ${surname}`.toUpperCase(),
  comma: ({ given, surname }) => `${surname}, ${given}`,
  turned: ({ given, surname }) => `${surname} ${given}`,
  unaccented: ({ given, surname }) => plain(`${given} ${surname}`),
  misspelt: ({ given, surname }) => `${given} ${surname}x`,
  part: ({ given }) => given,
};

const rosters = {
  list: ['', (p) => `${p.given} ${p.surname}`],
  sortable: ['', (p) => `${p.surname}, ${p.given}`],
  columns: ['Last Name;First Name\n', (p) => `${p.surname};${p.given}`],
  pasted: ['', (p) => `${p.surname}\t${p.given}`],
  canvas: [
    'Student,ID,Section,Lab (1)\n',
    (p) => `"${p.surname}, ${p.given}",${p.id},A,`,
  ],
} as const;

const paths = {
  bare: (p) => `${p.id}/`,
  canvas: (p) =>
    `${spoken(p.surname + p.given).replace(/ /g, '')}_${p.id}_9${p.id}_w/`,
  moodle: (p) => `${p.given} ${p.surname}_${p.id}_assignsubmission_file/`,
  teams: (p) => `Submitted files/${p.given} ${p.surname}/Lab/Version 1/`,
};

const keyOf = (table) => fc.constantFrom(...Object.keys(table));
const person = fc.record({
  given: word,
  surname: word,
  signs: fc.oneof(fc.constant('exact'), keyOf(signatures)),
  sends: fc.constantFrom('on time', 'on time', 'late', 'nothing'),
});

const classes = fc.record({
  people: fc.uniqueArray(person, {
    minLength: 2,
    maxLength: 30,
    size: 'max',
    selector: (each) => spoken(signatures.exact(each)),
  }),
  roster: keyOf(rosters),
  platform: keyOf(paths),
});

/** Whoever signs with a classmate's very name cannot be told from them. */
function signatureOf(one, people) {
  const typed = signatures[one.signs](one);
  // Mary Ann Lee's "Mary Ann" is just what Ann Mary might write.
  const forms = one.signs === 'part' ? ['exact', 'turned'] : ['exact'];
  const isAnothers = people
    .filter((other) => other !== one)
    .flatMap((other) => forms.map((form) => signatures[form](other)))
    .some((name) => plain(spoken(name)) === plain(spoken(typed)));
  return isAnothers ? signatures.exact(one) : typed;
}

function downloadOf(senders, people, platform) {
  const entries = senders.flatMap((one) => {
    const exercises = {
      [kite.id]: { files: { 'Kite.ts': one.id }, changedAt: 0 },
    };
    const name = signatureOf(one, people);
    const files = handInFiles({ name, savedAt: +one.id, exercises });
    return Object.entries(files).map(([path, text]) => ({
      path: paths[platform](one) + path,
      kind: 'file',
      size: text.length,
      time: 0,
      read: async () => Buffer.from(text),
    }));
  });
  return readDownload(entries, 'class', { course });
}

/** Each answer is its author's number, so a moved mark shows. */
export function expectNoMarkToMove(numRuns: number, seed: number) {
  const property = fc.asyncProperty(
    classes,
    async ({ roster: form, platform, ...rest }) => {
      const people = rest.people.map((each, at) => ({
        ...each,
        id: `${1000 + at}`,
      }));
      const [head, line] = rosters[form];
      const roster = readRoster(head + people.map(line).join('\n'), '');
      expect(roster.people).toHaveLength(people.length);
      const downloads = await Promise.all(
        ['on time', 'late'].map((when) =>
          downloadOf(
            people.filter(({ sends }) => sends === when),
            people,
            platform,
          ),
        ),
      );
      const { students, questions } = classOf(downloads, course, { roster });
      const answerOf = ({ answers }: (typeof students)[0]) =>
        answers?.[kite.id]['Kite.ts'];

      const sent = people.filter(({ sends }) => sends !== 'nothing');
      expect(students.flatMap((each) => answerOf(each) ?? []).sort()).toEqual(
        sent.map(({ id }) => id),
      );
      for (const student of students.filter(answerOf)) {
        const at = +answerOf(student)! - 1000;
        if (student.person) {
          expect(student.person).toBe(roster.people[at].key);
          continue;
        }
        // Work may be left apart, but never in silence, nor without cause.
        expect(student.doubts).not.toEqual([]);
        const { choices } = questions.find(({ key }) => key === student.key)!;
        expect(choices.map(({ value }) => value)).toContain(
          roster.people[at].key,
        );
        const isPlain =
          platform === 'canvas'
            ? form === 'canvas'
            : form !== 'pasted' &&
              (platform !== 'bare' || people[at].signs === 'exact');
        expect(isPlain).toBe(false);
      }
    },
  );
  return fc.assert(property, { seed, numRuns });
}
