import type { JSX } from 'preact';
import type { Exercise, Files } from '../../../checker/Course';
import type { CheckerClient } from '../../../checker/worker/CheckerClient';
import { useLoaded } from '../components/hooks';
import { loadPart } from '../parts';
import { GuardedFrame } from './GuardedFrame';
import { guardedPage } from '../../../coursework/site/guardedPage';

interface ExerciseGameProps {
  checker: Pick<CheckerClient, 'ask'>;
  /** The game starts again when this is another list. */
  answers: [Exercise, Files][];
  address?: string;
}

/** Our game and its inspector, with the classes of some answers in it. */
export function ExerciseGame(props: ExerciseGameProps): JSX.Element {
  const { checker, answers } = props;
  // A project is there to be played, and needs the room.
  const isProject = answers.some(([exercise]) => exercise.isProject);
  const address = props.address ?? (isProject ? '' : '?inspect');
  const { value, problem } = useLoaded(async () => {
    const code = await checker.ask('playScript', answers);
    const { page, sources } = await loadPart<Files>('game.js');
    const opening = `window.fallingClassesAddress = ${JSON.stringify(address)};`;
    return guardedPage(page, [sources, opening, code]);
  }, [answers, address]);

  if (value) return <GuardedFrame page={value} />;
  if (problem) return <p class="bad">The game could not start. {problem}</p>;
  return <p class="hint">Building the game…</p>;
}
