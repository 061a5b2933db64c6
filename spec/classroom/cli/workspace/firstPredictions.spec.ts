import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readFirstPredictions } from '../../../../src/classroom/coursework/choices';
import { readHandIn } from '../../../../src/classroom/coursework/handIn';
import { exercise } from '../../checker/support/course';
import { Student } from '../support/cli';

test('a hand-in carries the first predictions that were checked', async () => {
  const student = Student.with('1');
  student.solve(1, (text) => text.replace("made': 1", "made': 2"));
  student.run('check', '1');
  student.solve(1);
  student.run('check', '1');
  student.run('hand-in', '--name', 'Ada', '--out', 'ada.zip');

  const { id, predictions, solution } = exercise(1);
  const zip = readFileSync(join(student.root, 'ada.zip'));
  const { files } = (await readHandIn(zip)).exercises[id];
  expect(readFirstPredictions(predictions!, files)).toMatchObject({
    'objects made': 2,
  });
  expect(student.read(1)).toBe(solution['predictions.ts']);
});
