import type { Files } from '../checker/Course';
import { hasClutter } from '../checker/clutter';
import { utf8Text } from '../coursework/utf8Text';
import { handInFrom, manifestName } from '../coursework/handIn';
import { handInLimits } from '../coursework/handInLimits';
import { InputError } from '../coursework/InputError';
import { readZip } from '../coursework/zip';
import type { LazyFile } from '../coursework/zip';
import { isTutorialFile, projectIn } from './projectFiles';
import { readProgress } from './TutorialProgress';
import type { TutorialProgress } from './TutorialProgress';

export interface LoadedProject {
  files: Files;
  /** The reader's files in src/ and spec/ that the page has no use for. */
  leftOut: string[];
  /** If it came from a hand-in. */
  from?: { name: string; authorId?: string; progress: TutorialProgress };
}

/** Takes a project or a hand-in, as a zip or as the files of a folder. */
export async function loadProject(chosen: LazyFile[]): Promise<LoadedProject> {
  // A zip may have any name, such as Safari's hand-in.fallingclasses.
  const zip = chosen.length === 1;
  const all = (zip ? await readZip(await chosen[0].read()) : chosen).filter(
    ({ path }) => !hasClutter(path),
  );

  if (all.some(({ path }) => `/${path}`.endsWith(`/${manifestName}`))) {
    const { name, authorId, tutorial, leftOut = [] } = await handInFrom(all);
    const files = projectIn(tutorial?.files ?? {});
    if (Object.keys(files).length === 0) {
      throw new InputError(
        leftOut[0] ?? 'This hand-in is for the exercises. Load it in the lab.',
      );
    }
    return {
      files,
      leftOut,
      from: { name, authorId, progress: readProgress(tutorial?.about) },
    };
  }

  // The files may have any names, so a project is a folder with code in src.
  const [top, another] = new Set(
    all
      .filter(({ path }) => path.endsWith('.ts') && !path.includes('/spec/'))
      .flatMap(({ path }) => /^(.*\/)?(?=src\/)/.exec(path)?.[0] ?? []),
  );
  if (top === undefined || another !== undefined) {
    const howMany = top === undefined ? 'no' : 'more than one';
    throw new InputError(
      `This holds ${howMany} folder src with TypeScript in it. Choose the ` +
        'zip or the folder of one project, or a hand-in.',
    );
  }
  const [files, leftOut]: [Files, string[]] = [{}, []];
  let total = 0;
  for (const { path: whole, size, read } of all) {
    const path = whole.startsWith(top) ? whole.slice(top.length) : '';
    if (isTutorialFile(path)) {
      total += size;
      if (total > handInLimits.fileBytes) {
        throw new InputError(
          `With ${path}, the project is too big to keep here.`,
        );
      }
      files[path] = utf8Text(await read());
    } else if (/^(src|spec)\//.test(path)) {
      leftOut.push(`${path} is left out.`);
    }
  }
  return { files: projectIn(files), leftOut };
}
