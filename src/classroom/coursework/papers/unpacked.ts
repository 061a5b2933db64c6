import type { Files } from '../../checker/Course';
import { handInFiles } from '../handIn';
import { draftsOf } from './exercises';
import type { Paper } from './Paper';

/** A hand-in of the blank paper or of its key, with each task beside its code. */
export function unpackedPaper(
  paper: Paper,
  part: 'starter' | 'solution',
  savedAt: number,
): Files {
  const drafts = Object.entries(draftsOf(paper));
  const exercises = Object.fromEntries(
    drafts.map(([id, draft]) => [
      id,
      { files: draft[part], changedAt: savedAt },
    ]),
  );
  const tasks = drafts.map(([id, { readme }]) => [
    `exercises/${id}/README.md`,
    readme,
  ]);
  return {
    ...Object.fromEntries(tasks),
    ...handInFiles({ name: paper.name, savedAt, exercises, paper }),
  };
}
