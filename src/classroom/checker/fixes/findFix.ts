import type { Compiler } from '../compiler/Compiler';
import type { Files } from '../Course';
import type { Fix } from '../Verdict';
import { Revision } from './Revision';
import { noStarterInfo } from './StarterInfo';
import { Search } from './Search';

/** The fewest small edits that make these files compile, if there are any. */
export function findFix(
  compiler: Compiler,
  files: Files,
  roots: string[],
): Fix | undefined {
  return new Search(compiler, roots, noStarterInfo)
    .run(Revision.of(files))
    ?.toFix();
}
