// What the desk does with each kind of file that a teacher gives it.
import { count } from '../../checker/count';
import { decodeText } from '../../coursework/decodeText';
import { senderOf } from '../../grading/download/platformNames';
import { readPicked } from '../../grading/download/readPicked';
import type { PickedFile } from '../../grading/download/readPicked';
import { readRoster } from '../../grading/roster/readRoster';
import { classOf } from '../../grading/students';
import { InputError } from '../../coursework/InputError';
import { looksLikeMarking } from '../../grading/marking/Decision';
import { Marking } from '../../grading/marking/Marking';
import { notify } from '../../../ui/notices';
import { messageOf, showNews } from '../shared/controls';
import { ClassFolder, newKey } from './ClassFolder';
import type { Desk } from './Desk';
import { chooseClass, isOtherMarking, isOtherWork } from './otherClass';
import { loadPages } from './outputs';

const mostBytes = 20_000_000;

/** A marking or a gradebook may come with the hand-ins, in one drop. */
export async function takeFiles(
  desk: Desk,
  files: PickedFile[],
): Promise<void> {
  const work: PickedFile[] = [];
  const rosters: File[] = [];
  const markings: File[] = [];
  for (const each of files) {
    const { path, file } = each;
    if (path.includes('/') || senderOf(path)) work.push(each);
    else if (/\.(csv|tsv|xlsx?|ods)$/i.test(path)) rosters.push(file);
    else if (looksLikeMarking(await start(file))) markings.push(file);
    else work.push(each);
  }
  // The work comes first, since it may start a new class.
  if (work.length > 0 && !(await takeWork(desk, work))) return;
  for (const file of rosters) await takeRoster(desk, file);
  for (const file of markings) await takeMarking(desk, file);
}

/** `source` is a file, or cells that were pasted. */
export async function takeRoster(
  desk: Desk,
  source: File | string,
): Promise<void> {
  const name = typeof source === 'string' ? 'Pasted names' : source.name;
  await naming(name, async () => {
    const content = typeof source === 'string' ? source : await bytesOf(source);
    readRoster(content, name);
    const roster = { key: newKey(), name, content };
    await desk.folder.change(() => ({
      roster,
      column: undefined,
      scale: undefined,
    }));
    desk.update();
  });
}

export async function takeMarking(desk: Desk, file: File): Promise<void> {
  await naming(file.name, async () => {
    const theirs = Marking.read(decodeText(await bytesOf(file)));
    if (isOtherMarking(desk, theirs) && !(await chooseClass(desk, file.name)))
      return;
    const isNew = desk.marking.merge(theirs);
    showNews(
      `${file.name} ${isNew ? 'is merged with your marking' : 'has nothing new'}.`,
    );
    desk.decided();
  });
}

export async function takeSample(desk: Desk): Promise<void> {
  const { zip, gradebook } = (await loadPages()).sample;
  const bytes = Uint8Array.from(atob(zip), (letter) => letter.charCodeAt(0));
  const files = [
    new File([bytes], 'Sample class.zip'),
    new File([gradebook], 'sample-gradebook.csv'),
  ];
  await desk.open(new ClassFolder());
  await takeFiles(
    desk,
    files.map((file) => ({ path: file.name, file })),
  );
}

/** Answers false if the teacher cancelled. */
async function takeWork(desk: Desk, files: PickedFile[]): Promise<boolean> {
  const { course } = desk;
  const stop = new AbortController();
  const downloads = await desk.run(stop, (signal) =>
    readPicked(files, { course, signal }),
  );
  if (stop.signal.aborted) return false;
  if (!downloads) return true;

  const tops = [...new Set(files.map(({ path }) => path.split('/')[0]))];
  const picked = tops.length > 1 ? count(tops.length, 'file') : tops[0];
  const { students, unplaced } = classOf(downloads, course);
  if (students.length === 0) {
    const why = unplaced.slice(0, 5).join(' ');
    notify(`No student’s work was found in ${picked}. ${why}`);
    return true;
  }
  // A download's own name gives nobody away if the marking is anonymous.
  const name = tops.length > 1 ? picked : downloads[0].name;
  if (isOtherWork(desk, students) && !(await chooseClass(desk, name)))
    return false;
  await desk.folder.add(name, downloads);
  desk.update();
  return true;
}

async function naming(name: string, task: () => Promise<void>): Promise<void> {
  try {
    await task();
  } catch (error) {
    const message = messageOf(error);
    notify(message.includes(name) ? message : `${name}: ${message}`);
  }
}

async function bytesOf(file: File): Promise<Uint8Array> {
  if (file.size <= mostBytes) return new Uint8Array(await file.arrayBuffer());
  throw new InputError(
    `It is over ${mostBytes / 1e6} MB, too big to be a roster or a marking.`,
  );
}

/** If it cannot be read, the reader of hand-ins will say so. */
function start(file: File): Promise<string> {
  return file
    .slice(0, 200)
    .text()
    .catch(() => '');
}
