import type { Course, Exercise, Files } from '../../checker/Course';
import { withWhyAnswer } from '../../checker/why';
import { exerciseAssignment } from '../../coursework/Assignment';
import { writeHandIn } from '../../coursework/handIn';
import { selectExercises } from '../../coursework/selection';
import { writeZip } from '../../coursework/zip';

/** Made up, as their surnames show. The last one hands nothing in. */
const names = [
  'Ada Apple',
  'Bo Birch',
  'Chen Cedar',
  'Dara Damson',
  'Eli Elm',
  'Femi Fir',
  'Hana Hazel',
  'Ivo Ivy',
  'Lucía Lime',
  'Mo Maple',
  'Zoë Walnut',
  'Yuri Yew',
];

const whys = [
  'The object is of the subclass, so its own method is the one that runs.',
  'Because it extends the other class.',
  'Because it extends the other class.',
  'I am not sure. It worked when I tried it.',
  '',
];

/** A Canvas download to try the desk on, and the gradebook that goes with it. */
export async function deskSample(
  course: Course,
): Promise<{ zip: Uint8Array; gradebook: string }> {
  const { exercises } = selectExercises(course, '2,3,5,16');
  const assignment = exerciseAssignment('Inheritance lab', exercises);
  const savedAt = Date.UTC(2026, 2, 2);
  const uploads: Record<string, Uint8Array> = {};
  const lines = [
    'Student,ID,SIS User ID,SIS Login ID,Section,Essay (70),Inheritance lab (77)',
    '    Points Possible,,,,,100.00,20.00',
  ];
  for (const [at, name] of names.entries()) {
    const [first, last] = name.split(' ');
    lines.push(`"${last}, ${first}",${4401 + at},,,Sample,${70 + at}.00,`);
    if (at === names.length - 1) break;
    const answers = exercises.map((each) => [
      each.id,
      { files: answer(each, at), changedAt: savedAt },
    ]);
    const sender = `${last}${first}`.toLowerCase() + (at === 4 ? '_LATE' : '');
    uploads[`${sender}_${4401 + at}_${90301 + at}_hand-in.zip`] =
      await writeHandIn({
        name,
        savedAt,
        assignment,
        exercises: Object.fromEntries(answers),
      });
  }
  return { zip: await writeZip(uploads), gradebook: `${lines.join('\n')}\n` };
}

/** Mostly right, with two common mistakes, a typo and a blank. */
function answer({ answers, starter, label }: Exercise, student: number): Files {
  if (!answers) return starter;
  const { solution, right, wrong } = answers;
  const turn = (student + Number(label.replace('d', ''))) % names.length;
  if (turn === 0) return starter;
  if (turn === 1) return solution;
  const samples = turn % 3 === 0 || turn === 5 ? wrong.slice(0, 2) : right;
  const files = { ...(samples[turn % samples.length]?.files ?? solution) };
  const [path] = Object.keys(starter);
  if (turn === 7) files[path] = files[path].replace('): boolean', '): bool');
  return withWhyAnswer(files, whys[turn % whys.length]);
}
