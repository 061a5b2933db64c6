import type { Files } from '../checker/Course';
import { readAssignment } from '../coursework/Assignment';
import type { Assignment, TutorialAssignment } from '../coursework/Assignment';
import { InputError } from '../coursework/InputError';
import { oneFile } from '../coursework/site/oneFile';
import { dataPart } from '../coursework/site/parts';

/** Each step's text as HTML, by its number. 0 is the opening. */
export type StepTexts = Record<number, string>;

/** One HTML file that holds these steps, with their editor and checker. */
export async function homeworkFile(
  site: Files,
  texts: StepTexts,
  assignment: TutorialAssignment,
): Promise<string> {
  const { first, last } = assignment;
  const isStep = (number: number): boolean => number > 0 && number in texts;
  if (!isStep(first) || !isStep(last) || first > last) {
    const most = Object.keys(texts).at(-1);
    throw new InputError(
      `Choose two steps from 1 to ${most}, the earlier one first.`,
    );
  }
  const chosen = Object.entries(texts).filter(
    ([key]) => key === '0' || (first <= Number(key) && Number(key) <= last),
  );
  return oneFile({
    ...site,
    'index.html': site['index.html'].replace(
      '<body',
      `<body data-assignment="${encodeURIComponent(JSON.stringify(assignment))}"`,
    ),
    'texts.js': await dataPart('texts.js', Object.fromEntries(chosen)),
  });
}

/** Reads the `data-assignment` of a page's body, which only homework has. */
export function homeworkAssignment(attribute?: string): Assignment | undefined {
  if (!attribute) return;
  return readAssignment(JSON.parse(decodeURIComponent(attribute)));
}
