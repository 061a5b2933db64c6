// What a lesson puts on the projector.
import type { JSX } from 'preact';
import type { Exercise, Files } from '../../../checker/Course';
import { Button } from '../../shared/components/Button';
import { CodeBlock } from '../../shared/components/Prose';
import { ExerciseGame } from '../../shared/play/ExerciseGame';
import type { Desk } from '../Desk';
import { openScreen } from '../views/dialogs';
import { wholeCode } from './demonstrations';
import type { Demonstration } from './demonstrations';

interface QuestionProps {
  question: string;
  code?: string;
}

/** Shows a question in large type, without the answer that is beside it here. */
export function ShowQuestion({ question, code }: QuestionProps): JSX.Element {
  const content = (
    <div class="asked">
      <p>{question}</p>
      {code && <CodeBlock code={code} />}
    </div>
  );
  return (
    <Button onClick={() => openScreen('Question', content)}>
      Show the question
    </Button>
  );
}

interface DemonstrationProps {
  desk: Desk;
  demonstration: Demonstration;
}

export function DemonstrationButtons({
  desk,
  demonstration,
}: DemonstrationProps): JSX.Element {
  const { title, question, address, step, code } = demonstration;
  function open(more: string): void {
    // Only the folder's name and the files of an exercise matter to a game.
    const files = { 'Example.ts': wholeCode(demonstration) };
    const [any] = desk.course.exercises;
    const exercise = { ...any, id: 'example', starter: files };
    openGame(desk, title, code ? [[exercise, files]] : [], address + more);
  }
  return (
    <p class="buttons">
      <ShowQuestion question={question} code={code} />
      <Button onClick={() => open(`&stop=${step}`)}>Open the position</Button>
      <Button onClick={() => open(`&step=${step}`)}>Go to the line</Button>
    </p>
  );
}

/** Plays a solution with the inspector shut, which would show its code. */
export function WatchButton(props: {
  desk: Desk;
  exercise: Exercise;
}): JSX.Element {
  const { desk, exercise } = props;
  const files = { ...exercise.starter, ...exercise.answers?.solution };
  const open = (): void =>
    openGame(desk, exercise.title, [[exercise, files]], '?seed=1');
  return <Button onClick={open}>Watch it</Button>;
}

function openGame(
  desk: Desk,
  title: string,
  answers: [Exercise, Files][],
  address: string,
): void {
  const [checker] = desk.workers.checkers;
  openScreen(
    title,
    <ExerciseGame checker={checker} answers={answers} address={address} />,
    'projected',
  );
}
