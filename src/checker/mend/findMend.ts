import type { Compiler } from '../compiler/Compiler';
import type { Files } from '../curriculum';
import type { Mend } from '../Verdict';
import { Draft } from './Draft';
import { noLesson } from './Lesson';
import { Search } from './Search';

/** The fewest small edits that make these files compile, if there are any. */
export function findMend(
  compiler: Compiler,
  files: Files,
  roots: string[],
): Mend | undefined {
  return new Search(compiler, roots, noLesson).run(Draft.of(files))?.toMend();
}
