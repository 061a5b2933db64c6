import * as fs from 'node:fs';
import { join } from 'node:path';
import { writeHandIn } from '../../../../src/classroom/coursework/handIn';
import { course } from '../../checker/support/course';
import { filesIn, installed, node, scratch, Student } from './cli';

/** Runs the command, and strikes it at that change to the disk. */
export function struck(mishap: string, turn: number, ...args: string[]) {
  const preload = ['-r', join(__dirname, 'mishap.js')];
  const env = { ...process.env, MISHAP: `${mishap} ${turn}` };
  return node([...preload, installed, ...args], { env });
}

/** What a folder holds, without the copies that are kept in earlier/. */
export function contents(root: string) {
  return Object.entries(filesIn(root))
    .filter(([path]) => !path.startsWith('earlier'))
    .map(
      ([path, bytes]) =>
        `${path} ${bytes.length > 9999 ? bytes.length : bytes}`,
    )
    .sort();
}

/** A student with older work, and a hand-in of exercises of several files. */
export async function aboutToLoad() {
  const exercises = course.exercises
    .filter(({ starter }) => Object.keys(starter).length > 1)
    .slice(0, 2);
  const student = Student.with(exercises.map(({ label }) => label).join());
  const first = student.file(exercises[0].label);
  fs.writeFileSync(first, 'older work');
  fs.utimesSync(first, 1, 1);
  const work = exercises.map(({ id, starter }) => {
    const texts = Object.keys(starter).map((path) => [path, `new ${path}`]);
    return [id, { files: Object.fromEntries(texts), changedAt: 5000 }];
  });
  const zip = join(scratch(), 'hand-in.zip');
  const handIn = {
    name: 'Li',
    savedAt: 0,
    exercises: Object.fromEntries(work),
  };
  fs.writeFileSync(zip, await writeHandIn(handIn));
  return { student, load: ['load', zip, '--dir', student.root] };
}
