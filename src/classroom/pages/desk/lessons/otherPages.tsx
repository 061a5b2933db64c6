// The parts of the unit that are not one of its nine lessons.
import type { JSX } from 'preact';
import type { Desk } from '../Desk';
import { demonstrations } from './demonstrations';
import { DemonstrationNotes } from './Lesson';
import { exercisesLabelled, PlainTable, PrintButton, SaveLab } from './parts';
import { projectLabel, projectStages, universityRoute } from './unit';

export function TestLesson(): JSX.Element {
  return (
    <>
      <h3>The test</h3>
      <p>
        It asks students to predict which method runs, finish a piece, and find
        a fault. So it tests lessons 1 to 4. The project tests design.
      </p>
      <p class="buttons">
        <a class="button" href="#set/test">
          Set the test
        </a>
        <PrintButton />
      </p>
      <PlainTable
        headings={['Minutes', 'Activity']}
        rows={[
          [
            '0–5',
            'Post the file now, and no sooner. Everyone opens it, and types their name as it is on your roster.',
          ],
          [
            '5–45',
            'The test. Neighbours have different papers, but supervise it: nothing stops a student from asking an AI.',
          ],
          [
            '45–50',
            'Everyone presses Hand in. Count the files before anyone leaves.',
          ],
        ]}
      />
      <p>For a student who was away, set it again with another word.</p>
    </>
  );
}

export function ProjectWeek({ desk }: { desk: Desk }): JSX.Element {
  const [{ rubric = [] }] = exercisesLabelled(desk.course, [projectLabel]);
  const rows = projectStages.map(({ title, teacher, check }, at) => [
    `${at + 1}. ${title}`,
    teacher,
    check,
  ]);
  return (
    <>
      <h3>The project: your own game</h3>
      <p>
        It takes five lessons, in three stages. The brief is in the lab.
        Students hand in at the end of every lesson, and their latest hand-in
        counts.
      </p>
      <p class="buttons">
        <SaveLab
          course={desk.course}
          title="Project: Your own game"
          labels={[projectLabel]}
        >
          Save the lab for the project
        </SaveLab>
        <PrintButton />
      </p>
      <PlainTable
        headings={['Stage', 'What you do', 'Check before they go on']}
        rows={rows}
        isWide
      />
      <p>
        The checker reports facts, and you give the mark. Under Mark, play each
        game, look at its class diagram, and apply the rubric, which is below.
      </p>
      <p>
        For the unit grade, a fair start is to weight each lesson’s lab 1, the
        test 6 and the project 9. The labs’ solutions are public, so they should
        count for less than half.
      </p>
      {rubric.map(({ name, levels }) => (
        <section>
          <h4>{name}</h4>
          <ol start={0}>
            {levels.map((level) => (
              <li>{level}</li>
            ))}
          </ol>
        </section>
      ))}
    </>
  );
}

export function UniversityRoute({ desk }: { desk: Desk }): JSX.Element {
  const parts = universityRoute.map((lesson, at) => {
    const title = `Lab ${at + 1}: ${lesson.title}`;
    const labels = [...lesson.exercises, ...lesson.homework];
    return (
      <>
        <h4 class="part">{title}</h4>
        <p>
          In class: {lesson.exercises.join(', ')}. Homework:{' '}
          {lesson.homework.join(', ')}.
        </p>
        <p class="buttons">
          <SaveLab course={desk.course} title={title} labels={labels}>
            Save lab {at + 1}
          </SaveLab>
        </p>
        {lesson.demonstrations.map((name) => (
          <DemonstrationNotes
            desk={desk}
            demonstration={demonstrations[name]}
          />
        ))}
      </>
    );
  });
  return (
    <>
      <h3>Three lessons for a university class</h3>
      <p>
        This route is for students who already write classes in Java. It skips
        the pieces’ geometry. Have them read the lab’s Start here beforehand.
        Begin each 50 minutes with its demonstrations, and end by comparing Why
        answers. The <a href="#lessons/project">project</a> can follow as
        coursework.
      </p>
      <p class="buttons">
        <PrintButton />
      </p>
      {parts}
    </>
  );
}
