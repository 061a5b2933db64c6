import type { Compiler } from '../compiler/Compiler';
import type { Files } from '../curriculum';
import type { Mend } from '../Verdict';
import { Revision } from './Revision';
import { noGivens } from './Givens';
import { Search } from './Search';

/** The fewest small edits that make these files compile, if there are any. */
export function findMend(
  compiler: Compiler,
  files: Files,
  roots: string[],
): Mend | undefined {
  return new Search(compiler, roots, noGivens)
    .run(Revision.of(files))
    ?.toMend();
}
