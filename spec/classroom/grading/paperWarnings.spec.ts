import { warnAboutPapers } from '../../../src/classroom/grading/paperWarnings';
import { oldTestOf } from '../../../src/classroom/coursework/papers/Paper';
import { testAssignment } from '../../../src/classroom/coursework/Assignment';

const maple = testAssignment('', oldTestOf('maple'));

function student(name, paper?) {
  return {
    ...{
      key: name,
      keys: [name],
      identities: [],
      name,
      id: '',
      source: `${name}.zip`,
    },
    ...{ answers: {}, notes: [], doubts: [] },
    paper: paper && { version: 1, seed: 'Maple', name, ...paper },
  };
}

test.each(['Ada Lovelace', 'ada  lovelace', 'Lovelace, Ada'])(
  'the paper of %s is Ada Lovelace’s own',
  (name) => {
    const ada = student('Ada Lovelace', { name });
    expect(warnAboutPapers([ada], maple)).toEqual([ada]);
  },
);

test('a borrowed paper is marked, and flagged on both rows', () => {
  const [anna, ana] = warnAboutPapers(
    [student('Anna Lee', {}), student('Ana Lee', { name: 'Anna Lee' })],
    maple,
  );
  expect(anna.doubts).toEqual(['The same paper came from Ana Lee.']);
  expect(ana).toMatchObject({
    answers: {},
    notes: [],
    doubts: [
      'The paper was made for another name: "Anna Lee".',
      'The same paper came from Anna Lee.',
    ],
  });
});

test('a paper of a stranger’s name is flagged', () => {
  const [{ doubts }] = warnAboutPapers(
    [student('Al Roy', { name: 'Zed' })],
    maple,
  );
  expect(doubts).toEqual(['The paper was made for another name: "Zed".']);
});

test.each([
  [{ seed: 'oak' }, maple, 'a paper of another test'],
  [{ version: 2 }, maple, 'a newer version'],
  [{}, undefined, 'which is another assignment'],
  [undefined, maple, 'not a paper'],
])('%j is not marked for %j', (paper, assignment, why) => {
  expect(warnAboutPapers([student('Al', paper)], assignment)).toMatchObject([
    { answers: undefined, notes: [expect.stringContaining(why)] },
  ]);
});
