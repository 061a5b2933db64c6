import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Exercise } from '../../../checker/Course';
import { exerciseAssignment } from '../../../coursework/Assignment';
import { Button } from '../../shared/components/Button';
import { ExerciseGame } from '../../shared/play/ExerciseGame';
import type { Desk } from '../Desk';
import { saveLab } from '../outputs';
import { openScreen } from '../views/dialogs';
import { demonstrations } from './demonstrations';
import type { Letter } from './demonstrations';
import { plans, troubles } from './plans';

/** Lessons of 50 minutes, one at a time, to teach from or to print. */
export function LessonsPage({ desk }: { desk: Desk }): JSX.Element {
  const [open, setOpen] = useState(0);
  return (
    <div id="lessons" class="page stack">
      <h2>Lessons</h2>
      <p class="buttons choices">
        {plans.map(({ title }, index) => (
          <Button aria-pressed={index === open} onClick={() => setOpen(index)}>
            {index + 1}. {title}
          </Button>
        ))}
      </p>
      <Lesson desk={desk} index={open} />
    </div>
  );
}

function Lesson({ desk, index }: { desk: Desk; index: number }): JSX.Element {
  const { course } = desk;
  const plan = plans[index];
  const title = `Lesson ${index + 1}: ${plan.title}`;
  const among = (labels: string[]): Exercise[] =>
    course.exercises.filter(({ label }) => labels.includes(label));

  function save(): Promise<void> {
    const exercises = among(plan.exercises);
    const assignment = exerciseAssignment(title, exercises);
    return saveLab(
      { ...course, exercises },
      { solutions: false, hints: true, assignment },
      'html',
    );
  }

  let minute = 0;
  const timings = plan.timings.map(([minutes, activity]) => [
    `${minute}–${(minute += minutes)}`,
    activity,
  ]);
  const expected = among([...plan.exercises, ...plan.further]).map(
    ({ label, title }) => [
      `${label}. ${title}${plan.further.includes(label) ? ' (further work, not in this lab)' : ''}`,
      troubles[label],
    ],
  );
  return (
    <article class="panel">
      <h3>{title}</h3>
      <p>Aim: {plan.aim}</p>
      <p class="buttons">
        <Button class="primary" onClick={save}>
          Save the lab for this lesson
        </Button>
        <Button onClick={() => print()}>Print</Button>
      </p>
      <h4>Timings</h4>
      <PlainTable headings={['Minutes', 'Activity']} rows={timings} />
      <h4>Demonstrations</h4>
      <p class="hint">
        Open the position, ask, and take a vote. Then press the key that it
        names, to see the line, or step through the call with Next or a clicker.
        The title goes straight to the line.
      </p>
      {plan.letters.map((letter) => (
        <DemonstrationNotes desk={desk} letter={letter} />
      ))}
      <h4>What to expect from students</h4>
      <PlainTable
        headings={['Exercise', 'A student who fails it probably']}
        rows={expected}
      />
      <p>{plan.notes}</p>
    </article>
  );
}

function DemonstrationNotes({
  desk,
  letter,
}: {
  desk: Desk;
  letter: Letter;
}): JSX.Element {
  const { title, question, address, step, line, answer } =
    demonstrations[letter];
  const position = `${address}&stop=${step}`;
  return (
    <div class="demonstration">
      <p>
        <GameLink
          desk={desk}
          class="lead"
          text={`${letter}. ${title}`}
          address={`${address}&step=${step}`}
        />
        <GameLink
          desk={desk}
          text="The position"
          label={`The position of ${letter}`}
          address={position}
        />
      </p>
      <p>Ask: {question}</p>
      <p>
        The line: <code>{line.replace(/\($/, '(…)')}</code>
      </p>
      <p>{answer}</p>
      <p class="printed">Add to the game’s address: {position}</p>
    </div>
  );
}

/** A desk that is one file has no game beside it, so it opens its own copy. */
function GameLink(props: {
  desk: Desk;
  text: string;
  address: string;
  class?: string;
  label?: string;
}): JSX.Element {
  const { desk, text, address } = props;
  const project = (): void =>
    openScreen(
      text,
      <ExerciseGame
        checker={desk.workers.checkers[0]}
        answers={[]}
        address={address}
      />,
      'projected',
    );
  const link = /\/teach\/(index\.html)?$/.test(location.pathname)
    ? { href: `../index.html${address}`, target: '_blank' }
    : { href: '#lessons', onClick: project };
  return (
    <a class={props.class} aria-label={props.label} {...link}>
      {text}
    </a>
  );
}

function PlainTable(props: {
  headings: string[];
  rows: string[][];
}): JSX.Element {
  return (
    <table class="plain">
      <tbody>
        <tr>
          {props.headings.map((text) => (
            <th scope="col">{text}</th>
          ))}
        </tr>
        {props.rows.map((cells) => (
          <tr>
            {cells.map((text) => (
              <td>{text}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
