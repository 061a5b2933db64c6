import type { JSX } from 'preact';
import type { Course, Exercise } from '../../../checker/Course';
import { CodeBlock } from '../../shared/components/Prose';
import type { Desk } from '../Desk';
import { demonstrations } from './demonstrations';
import type { Demonstration } from './demonstrations';
import { classworkOf, demonstrationsOf } from './LessonPlan';
import type { Activity } from './LessonPlan';
import { exercisesLabelled, PlainTable, PrintButton, SaveLab } from './parts';
import { DemonstrationButtons, ShowQuestion, WatchButton } from './projector';
import { troubles } from './troubles';
import { lessons } from './unit';

export function Lesson({
  desk,
  number,
}: {
  desk: Desk;
  number: number;
}): JSX.Element {
  const { course } = desk;
  const { aim, activities, exit, homework, notes, ...plan } =
    lessons[number - 1];
  const title = `Lesson ${number}: ${plan.title}`;
  const labels = [...classworkOf(activities), ...homework];
  const expected = exercisesLabelled(course, labels).map((exercise) => [
    nameOf(exercise),
    troubles[exercise.label],
  ]);
  return (
    <>
      <h3>{title}</h3>
      <p>Aim: {aim}</p>
      <p class="buttons">
        <SaveLab course={course} title={title} labels={labels}>
          Save the lab for this lesson
        </SaveLab>
        <PrintButton />
      </p>
      <Timings desk={desk} activities={activities} />
      {exercisesLabelled(course, homework).map((exercise) => (
        <p>
          <b>Homework:</b> {nameOf(exercise)}, about {exercise.minutes} minutes.
          It is in the same lab: students load their hand-in at home, and hand
          in again.
        </p>
      ))}
      <p>{notes}</p>
      {demonstrationsOf(activities).map((name) => (
        <DemonstrationNotes desk={desk} demonstration={demonstrations[name]} />
      ))}
      <section>
        <h4>Exit question</h4>
        <p>{exit.question}</p>
        {exit.code && <CodeBlock code={exit.code} />}
        <p class="buttons">
          <ShowQuestion question={exit.question} code={exit.code} />
        </p>
        <p>
          <b>Answer:</b> {exit.answer}
        </p>
      </section>
      <section>
        <h4>What to expect</h4>
        <PlainTable
          headings={['Exercise', 'A student who fails it probably']}
          rows={expected}
        />
      </section>
    </>
  );
}

function Timings(props: { desk: Desk; activities: Activity[] }): JSX.Element {
  const { course } = props.desk;
  let minute = 0;
  const rows = props.activities.map((activity) => {
    const start = minute;
    minute += activity.minutes;
    const watched = exercisesLabelled(
      course,
      activity.watch ? [activity.watch] : [],
    );
    return [
      <span class="minutes">
        {start}–{minute}
      </span>,
      <>
        <b>{leadOf(activity, course)}</b> {activity.text}{' '}
        {watched.map((exercise) => (
          <WatchButton desk={props.desk} exercise={exercise} />
        ))}
      </>,
    ];
  });
  return <PlainTable headings={['Minutes', 'Activity']} rows={rows} />;
}

function leadOf(
  { demonstration, watch, exercises = [] }: Activity,
  course: Course,
): string {
  if (demonstration)
    return `Demonstration: ${demonstrations[demonstration].title}.`;
  if (watch) return 'Demonstration: our solution plays.';
  if (exercises.length === 0) return '';
  const names = exercisesLabelled(course, exercises).map(nameOf);
  return `${names.length > 1 ? 'Exercises' : 'Exercise'} ${names.join(', ')}.`;
}

function nameOf({ label, title }: Exercise): string {
  return `${label} (${title})`;
}

export function DemonstrationNotes(props: {
  desk: Desk;
  demonstration: Demonstration;
}): JSX.Element {
  const { title, question, code, line, answer } = props.demonstration;
  return (
    <section class="demonstration">
      <h4>Demonstration: {title}</h4>
      {code && <CodeBlock code={code} />}
      <p>
        <b>Ask:</b> {question}
      </p>
      <DemonstrationButtons {...props} />
      <p>
        <b>The line:</b> <code>{line.replace(/\($/, '(…)')}</code>
      </p>
      <p>
        <b>Answer:</b> {answer}
      </p>
    </section>
  );
}
