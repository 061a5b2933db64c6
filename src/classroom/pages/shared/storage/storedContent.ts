import { readAssignment } from '../../../coursework/Assignment';
import type { HandIn } from '../../../coursework/handIn';
import { readPaper } from '../../../coursework/papers/Paper';
import { idOfItem, projectItem, tutorialArea } from './areas';
import type { StudentWork } from './StudentWork';

/** What a hand-in holds beside its author and its time. */
export type HandInContent = Omit<HandIn, 'name' | 'authorId' | 'savedAt'>;

/** All of one area but practice, with no need of the page that it is for. */
export function storedContent(work: StudentWork): HandInContent {
  if (work.area === tutorialArea) {
    const files = work.present(projectItem)?.files ?? {};
    const about = work.note('progress') ?? {};
    return { exercises: {}, tutorial: { about, files } };
  }
  const exercises: HandIn['exercises'] = {};
  for (const item of work.items()) {
    const saved = work.present(item);
    if (!saved || item.startsWith('90-practice-')) continue;
    const { files, changedAt } = saved;
    exercises[idOfItem(item)] ??= { files, changedAt };
  }
  const assignment = work.note('assignment');
  return {
    exercises,
    paper: readPaper(work.note('paper')),
    assignment: assignment ? readAssignment(assignment) : undefined,
  };
}
