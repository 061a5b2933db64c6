import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { TutorialJudge } from '../../tutorial/TutorialJudge';
import { startThread } from '../sandbox/Sandbox';

export const tutorialFile = 'tutorial.json';

/** Its worker starts with the first request, and must then be closed. */
export function openTutorial(kit: string): TutorialJudge {
  const data = JSON.parse(readFileSync(join(kit, tutorialFile), 'utf8'));
  return new TutorialJudge(data, (events) => startThread(kit, events));
}
