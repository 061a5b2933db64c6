import { count } from '../../../checker/count';
import { printable } from '../../../checker/verdictText';
import { isFancy, paint } from '../../terminal/colour';
import { markdownText } from '../../terminal/markdown';
import {
  detailsText,
  hintTexts,
  exerciseListText,
  progressText,
  solutionText,
} from '../words';
import { mainFile } from '../Workspace';
import type { Frame } from './Display';
import type { State, View } from './State';

const bodies: Record<View, (state: State) => string> = {
  task: ({ exercise }) =>
    `Edit ${paint('code', Object.keys(exercise.starter)[0])} and save it, ` +
    'and the verdict appears here. ' +
    markdownText(exercise.readme.replace(/^# .*/, '')),
  verdict: verdictBody,
  hints: ({ exercise, hintsSeen }) =>
    hintTexts(exercise, hintsSeen).join('\n\n') +
    (hintsSeen < exercise.hints.length
      ? `\n\nPress ${key('h')} again for the next hint.`
      : ''),
  list: ({ statuses, marked }) =>
    `${exerciseListText(statuses, marked)}\n\n` +
    `${isFancy ? 'Use the arrow keys or type' : 'Type'} a number, then ` +
    `press ${key('Enter')}.`,
  solution: ({ exercise }) => solutionText(exercise),
  askSolution: () =>
    'This exercise has not passed yet. Show its solution all the same?\n\n' +
    `Press ${key('y')} to see it, or ${key('h')} for a hint instead.`,
  askReset: ({ exercise }) =>
    `Start ${exercise.id} again? A copy of your work will be kept.\n\n` +
    `Press ${key('y')} to reset it, or any other key to leave it.`,
};

export function frameOf(state: State): Frame {
  const { exercise, statuses, view, outcome, news, isBusy } = state;
  const verdict = outcome && 'verdict' in outcome ? outcome.verdict : undefined;
  const printed = view === 'verdict' ? verdict?.output.split('\n')[0] : '';
  const above = news ? `${paint('note', printable(news))}\n\n` : '';
  return {
    title: paint('heading', `${exercise.label}. ${exercise.title}`),
    status: statusOf(state),
    path: mainFile(exercise),
    body: above + bodies[view](state),
    printed: printable(printed ?? '').replaceAll('\t', ' '),
    progress: progressText(statuses),
    keys: keysOf(state),
    isBusy,
  };
}

function statusOf({ exercise, outcome, isBusy }: State): string {
  if (isBusy || !outcome) return paint('note', 'checking…');
  if ('fault' in outcome) return paint('note', 'not checked');
  const { status, checks, typeErrors, fix } = outcome.verdict;
  const time = paint('quiet', outcome.at.toTimeString().slice(0, 8));
  const good = exercise.isProject ? 'no errors' : 'passed';
  if (status === 'passed') return `${paint('good', good)}  ${time}`;
  if (status === 'untouched') return `untouched  ${time}`;
  const ok = checks.filter((check) => check.status === 'passed').length;
  const errors = typeErrors.length;
  let score = `${ok} of ${checks.length} checks ok`;
  if (fix) score = `${count(fix.typos.length, 'typo')} to fix, ${score}`;
  else if (errors) score = `${count(errors, 'type error')}, ${score}`;
  return `${paint('bad', `failed: ${score}`)}  ${time}`;
}

function verdictBody(state: State): string {
  const { outcome } = state;
  if (!outcome) return 'Checking…';
  if ('fault' in outcome) {
    return `${outcome.fault}\n\nPress ${key('r')} to try again.`;
  }
  const { verdict, files } = outcome;
  const details = detailsText(verdict, files, 1);
  if (verdict.status === 'passed') {
    return `${wellDone(state, verdict.why)}\n\n${details}`;
  }
  if (verdict.error?.kind !== 'files') return details;
  const way = `To have the starter's files back, press ${key('x')}.`;
  return `${verdict.error.message}\n\n${way}`;
}

function wellDone({ exercise, statuses }: State, why: string): string {
  if (exercise.isProject) {
    return `${paint('good', 'No errors.')} These are facts: your teacher gives the mark.`;
  }
  const compare = exercise.answers
    ? `, or ${key('s')} to read our solution`
    : '';
  const parts = [
    [...statuses.values()].some((status) => status !== 'passed')
      ? `${paint('good', 'Passed!')} Press ${key('n')} for the next ` +
        `exercise${compare}.`
      : `${paint('good', 'Every exercise has passed. Well done!')} ` +
        `To hand in, press ${key('q')} and type:\n\n` +
        '  node course hand-in --name "Your Name"',
  ];
  if (exercise.why && !why) {
    const title = paint('note', 'One question is left.');
    parts.push(
      `${title} Answer it after ANSWER: in the file.\n${exercise.why}`,
    );
  }
  if (exercise.playable) parts.push(`Press ${key('p')} to play it.`);
  return parts.join('\n\n');
}

function keysOf({ view, exercise }: State): string {
  const available = [
    view === 'task' ? 't verdict' : 't task',
    'h hint',
    'n next',
    'l list',
    'r run again',
    exercise.answers && 's solution',
    'p play',
    'q quit',
  ];
  const inList = ['Enter open', 'x reset', 'l back', 'r run again', 'q quit'];
  return (view === 'list' ? inList : available)
    .flatMap((each) => (each ? [each.replace(/^\S+/, key)] : []))
    .join('  ');
}

function key(name: string): string {
  return paint('code', name);
}
