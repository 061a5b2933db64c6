import type { Command } from 'commander';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join, resolve, sep } from 'node:path';
import type { Files } from '../../checker/Course';
import { manifestName } from '../../coursework/handIn';
import { studentName } from '../../coursework/names';
import { InputError } from '../../coursework/InputError';
import { oldTestOf, testOf } from '../../coursework/papers/Paper';
import { unpackedPaper } from '../../coursework/papers/unpacked';
import { changeTogether, inFolder } from '../disk';

interface Options {
  test: string;
  out: string;
  withAnswers?: boolean;
  oldTest?: boolean;
}

export function addPaperCommand(program: Command): void {
  program
    .command('paper')
    .description("write one student's paper of a test, as an unpacked hand-in")
    .argument('<name>', "the student's name, in quotes")
    .requiredOption('--test <word>', 'the word of the test')
    .requiredOption('--out <dir>', 'a new or empty folder')
    .option('--with-answers', 'write its key')
    .option(
      '--old-test',
      'the test was saved by a release whose page held the word',
    )
    .action(writePaper);
}

async function writePaper(name: string, options: Options): Promise<void> {
  const { test: word, oldTest, out, withAnswers } = options;
  const test = oldTest ? oldTestOf(word) : await testOf(word);
  const paper = { ...test, name: studentName(name) };
  const blank = unpackedPaper(paper, 'starter', Date.now());
  const key = unpackedPaper(paper, 'solution', Date.now());
  const folder = resolve(out);
  refuseOtherThings(folder, [blank, key]);
  changeTogether(inFolder(folder, withAnswers ? key : blank));
  const what = withAnswers ? 'The key to the paper' : 'The paper';
  console.log(`${what} for ${paper.name} is in ${folder}`);
}

/** Only this paper or its key, with no work in it, may be written over. */
function refuseOtherThings(folder: string, ours: Files[]): void {
  if (!existsSync(folder)) return;
  if (!statSync(folder).isDirectory()) {
    throw new InputError(`${folder} is a file. Name a new or empty folder.`);
  }
  const other = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .map((path) => path.replaceAll(sep, '/'))
    .filter((path) => !/(^|\/)\./.test(path) && path !== manifestName)
    .filter((path) => statSync(join(folder, path)).isFile())
    .find((path) =>
      ours.every(
        (files) =>
          !files[path] ||
          files[path] !== readFileSync(join(folder, path), 'utf8'),
      ),
    );
  if (other === undefined) return;
  throw new InputError(
    `${join(folder, other)} may be someone's work, so nothing was written. ` +
      'Name a new or empty folder.',
  );
}
