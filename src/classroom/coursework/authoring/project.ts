// An open project is an exercise with a rubric and no solution.
import { isTestFile } from '../../checker/answerFiles';
import { judgingFormat } from '../../checker/Course';
import type { Exercise, Files, RubricLine } from '../../checker/Course';
import { rubricMarks } from './rubric';
import { sortFiles } from './sortFiles';

/** With written checks, a solution was meant, and has been forgotten. */
export function isProjectFolder(folder: Files): boolean {
  const has = (pattern: RegExp): boolean =>
    Object.keys(folder).some((path) => pattern.test(path));
  return has(/^rubric\.md$/i) && !has(/^(solution\/.*|checks)\.ts$/);
}

type Given = Pick<Exercise, 'readme' | 'starter'>;

/** The brief ends with the rubric, so students read what the teacher marks. */
export function projectParts(
  { readme, starter }: Given,
  rubric: RubricLine[],
): Omit<Exercise, 'id' | 'label' | 'title' | 'minutes' | 'hints' | 'why'> {
  return {
    isProject: true,
    playable: true,
    points: 0,
    readme: `${readme.trimEnd()}\n\n${rubricMarkdown(rubric)}`,
    starter: sortFiles(starter, rankOf),
    rubric,
    checks: [],
    // Holding eight pieces to the contract takes most of the usual steps.
    allowance: 2,
    judging: { format: judgingFormat, written: {} },
  };
}

/** The first file must keep its name, so it is main.ts, and never a test. */
function rankOf(path: string): number {
  if (path === 'main.ts') return 0;
  return isTestFile(path) ? 2 : 1;
}

function rubricMarkdown(rubric: RubricLine[]): string {
  const lines = rubric.map(({ name, levels }) => {
    const items = levels.map((words, marks) => `- **${marks}:** ${words}\n`);
    return `### ${name}\n\n${items.join('')}`;
  });
  return [
    '## How it is marked\n',
    `Your teacher marks it, out of ${rubricMarks(rubric)}. The checker only reports facts.\n`,
    ...lines,
  ].join('\n');
}
