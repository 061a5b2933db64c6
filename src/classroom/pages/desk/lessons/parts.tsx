// What the pages of the unit have in common.
import type { ComponentChildren, JSX } from 'preact';
import type { Course, Exercise } from '../../../checker/Course';
import { exerciseAssignment } from '../../../coursework/Assignment';
import { selectExercises } from '../../../coursework/selection';
import { Button } from '../../shared/components/Button';
import { saveLab } from '../outputs';

export function exercisesLabelled(
  course: Course,
  labels: string[],
): Exercise[] {
  return labels.flatMap((label) => selectExercises(course, label).exercises);
}

interface SaveLabProps {
  course: Course;
  /** The assignment's. */
  title: string;
  labels: string[];
  children: ComponentChildren;
}

/** One press sets the assignment: a lab with hints, and no solutions. */
export function SaveLab(props: SaveLabProps): JSX.Element {
  function save(): Promise<void> {
    const course = selectExercises(props.course, props.labels.join());
    const assignment = exerciseAssignment(props.title, course.exercises);
    return saveLab(
      course,
      { solutions: false, hints: true, assignment },
      'html',
    );
  }
  return (
    <Button class="primary" onClick={save}>
      {props.children}
    </Button>
  );
}

export function PrintButton(): JSX.Element {
  return <Button onClick={() => print()}>Print</Button>;
}

interface PlainTableProps {
  headings: string[];
  rows: ComponentChildren[][];
  /** On a phone each row is then a block, with its cells labelled. */
  isWide?: boolean;
}

export function PlainTable({
  headings,
  rows,
  isWide,
}: PlainTableProps): JSX.Element {
  return (
    <table class={isWide ? 'plain stacks' : 'plain'}>
      <thead>
        <tr>
          {headings.map((text) => (
            <th scope="col">{text}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((cells) => (
          <tr>
            {cells.map((cell, at) => (
              <td data-heading={headings[at]}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
