// What the single commands and `watch` both say.
import type { Exercise, Files } from '../../checker/Course';
import type { TypeProblem, Verdict } from '../../checker/Verdict';
import { verdictText } from '../../checker/verdictText';
import { countedExercises, passedText } from '../../coursework/passedText';
import type { ExerciseStatus, Statuses } from './judge';
import { isFancy, paint } from '../terminal/colour';
import { codeText, markdownText } from '../terminal/markdown';

const tones = { passed: 'good', failed: 'bad', untouched: 'quiet' } as const;
const projectWords = {
  passed: 'no errors',
  failed: 'errors',
  untouched: 'untouched',
};

export function whyNoSolution({ isProject }: Exercise): string {
  const reason = isProject
    ? 'A project has no solution: the design is yours.'
    : 'This workspace was made without solutions.';
  return `${reason} The hints are still here.`;
}

export function statusText(
  { isProject }: Exercise,
  status: ExerciseStatus,
): string {
  const word = isProject ? projectWords[status] : status;
  return paint(tones[status], word.padEnd('untouched'.length));
}

export function progressText(statuses: Statuses): string {
  const exercises = [...statuses.keys()];
  const counted = countedExercises(exercises);
  const passing = counted.filter((each) => statuses.get(each) === 'passed');
  const width = 32;
  const full = Math.round((width * passing.length) / counted.length);
  const bar = isFancy
    ? paint('good', '█'.repeat(full)) + paint('quiet', '░'.repeat(width - full))
    : `[${'#'.repeat(full).padEnd(width, '-')}]`;
  return `${bar} ${passedText(exercises, passing)}`;
}

export function exerciseListText(
  statuses: Statuses,
  marked?: Exercise,
): string {
  const widest = Math.max(...[...statuses.keys()].map(({ id }) => id.length));
  const lines = [...statuses].map(([exercise, status]) => {
    const name = exercise.id.padEnd(widest);
    const minutes = `${String(exercise.minutes).padStart(2)} min`;
    const start =
      exercise === marked ? paint('heading', `> ${name}`) : `  ${name}`;
    return `${start}  ${statusText(exercise, status)}  ${paint('quiet', minutes)}`;
  });
  return lines.join('\n');
}

export function hintTexts({ hints }: Exercise, count: number): string[] {
  if (hints.length === 0) return ['This exercise has no hints.'];
  return hints.slice(0, count).map((hint, index) => {
    const title = paint('heading', `Hint ${index + 1} of ${hints.length}`);
    return `${title}\n${markdownText(hint)}`;
  });
}

/** The explanation, then each file that differs from the starter. */
export function solutionText(exercise: Exercise): string {
  const { answers, starter } = exercise;
  if (!answers) return whyNoSolution(exercise);
  const files = Object.entries(answers.solution)
    .filter(([path, text]) => text !== starter[path])
    .map(([path, text]) => `${paint('heading', path)}\n\n${codeText(text)}`);
  return [markdownText(answers.explanation), ...files].join('\n\n').trimStart();
}

/** The verdict, with the student's own line under each type error. */
export function detailsText(
  verdict: Verdict,
  files: Files,
  mostFailures?: number,
): string {
  const { fix } = verdict;
  // The columns of a fixed line are not those that the student has.
  const isFixed = ({ file, line }: TypeProblem): boolean =>
    !!fix?.typos.some(
      (typo) =>
        typo.file === file &&
        line >= typo.line &&
        line < typo.line + typo.before.split('\n').length,
    );
  const typeErrors = (fix ?? verdict).typeErrors.map((problem) => {
    const shown = isFixed(problem) ? '' : excerpt(problem, files);
    const plain = [shown, problem.plain].filter(Boolean).join('\n');
    return { ...problem, plain };
  });
  const shown = {
    ...verdict,
    typeErrors,
    fix: fix && { ...fix, typeErrors },
  };
  return verdictText(shown, { paint, mostFailures });
}

function excerpt(problem: TypeProblem, files: Files): string {
  const { file, line, column, from, to } = problem;
  const text = (files[file]?.split('\n')[line - 1] ?? '').replaceAll('\t', ' ');
  // Of a long line, only the part around the mistake fits on the screen.
  const start = Math.max(text.search(/\S|$/), column - 50);
  const shown = text.slice(start, start + 70);
  const before = Math.max(0, column - 1 - start);
  const length = Math.max(1, Math.min(to - from, shown.length - before));
  return shown && `  ${shown}\n  ${' '.repeat(before)}${'^'.repeat(length)}`;
}
