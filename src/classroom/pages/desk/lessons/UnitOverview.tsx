import type { JSX } from 'preact';
import { classworkOf } from './LessonPlan';
import { PlainTable, PrintButton } from './parts';
import { lessons, projectLabel, topics } from './unit';

export function UnitOverview(): JSX.Element {
  const lessonRows = lessons.map(({ title, activities, homework }, at) => [
    <a href={`#lessons/${at + 1}`}>
      {at + 1}. {title}
    </a>,
    classworkOf(activities).join(', '),
    homework.join(', '),
  ]);
  const topicRows = topics.map(({ name, isInAqa, ib, lessons, leftOut }) => [
    name,
    isInAqa ? '4.1.2.3' : '',
    ib ?? '',
    lessons.join(', ') || 'None',
    leftOut ?? '',
  ]);
  return (
    <>
      <h3>Inheritance and design: a unit of three weeks</h3>
      <p>
        Nine lessons of 50 minutes and a test fill two weeks, at five lessons a
        week. The project takes the third. Students must know variables,
        functions and what a class is, in any language. The unit has not been
        tried in a classroom, so its timings are estimates.
      </p>
      <p class="buttons">
        <PrintButton />
      </p>
      <PlainTable
        headings={['Lesson', 'Exercises in class', 'Homework']}
        rows={[
          ...lessonRows,
          [<a href="#lessons/test">The test</a>, 'A paper each', ''],
          [<a href="#lessons/project">The project</a>, projectLabel, ''],
        ]}
      />
      <p>
        For students who know Java well, take the{' '}
        <a href="#lessons/university">route of three lessons</a>.
      </p>
      <h4>What it covers, and what it leaves out</h4>
      <p>
        The topics are those of AQA’s A-level and of the IB Diploma (first exams
        2027), whose B3.2 is for higher level. They come from teachers’
        summaries, so check them against your specification. No board has
        approved the unit, and none sets TypeScript: students still need
        practice in their exam’s language, and with past papers.
      </p>
      <PlainTable
        headings={['Topic', 'AQA', 'IB', 'Lessons', 'Left out']}
        rows={topicRows}
        isWide
      />
      <section>
        <h4>Google Classroom and Chromebooks</h4>
        <p>
          Attach the lesson’s lab to an assignment. Classroom’s preview cannot
          run it, so tell students to download it, and open it from the Files
          app. It then needs no network and no account. A Chromebook may be
          wiped at sign-out, so before the bell each student presses Hand in,
          and adds that file to the assignment. Load brings it back on any
          computer. To mark, download the assignment’s folder from Drive, and
          drop it here with the class’s exported grades. Classroom imports no
          marks: copy them in the roster’s order, under Give it back. We have
          not tried Classroom itself, and a school can block pages that are
          opened from a file, so try a student’s Chromebook first. If it is
          blocked, Set work saves a lab as a zip for any web host.
        </p>
      </section>
    </>
  );
}
