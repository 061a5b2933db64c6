import type { Command } from 'commander';
import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { manifestName } from '../../coursework/handIn';
import { studentName } from '../../coursework/names';
import { oldTestOf, testOf } from '../../coursework/papers/Paper';
import { unpackedPaper } from '../../coursework/papers/unpacked';
import { changeTogether, inFolder } from '../disk';
import { refuseUsedFolder } from '../usedFolder';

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
  // Only this paper or its key, with no work in it, may be written over.
  refuseUsedFolder(folder, blank, (path) => {
    const text = readFileSync(join(folder, path), 'utf8');
    return path === manifestName || [blank[path], key[path]].includes(text);
  });
  changeTogether(inFolder(folder, withAnswers ? key : blank));
  const what = withAnswers ? 'The key to the paper' : 'The paper';
  console.log(`${what} for ${paper.name} is in ${folder}`);
}
