import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { count } from '../../../../checker/count';
import { hundredths } from '../../../../grading/amounts';
import {
  markTheRest,
  unfinishedParts,
  unfinishedText,
} from '../../../../grading/marking/unfinished';
import type { UnfinishedPart } from '../../../../grading/marking/unfinished';
import { AnswerLink } from '../../../../grading/report/links';
import { Form } from '../../../shared/components/Button';
import { NumberBox } from '../controls';
import type { ResultsProps } from './AssignmentProps';

/** Each part that is marked by hand for some students only, and so for none. */
export function Unfinished(props: ResultsProps): JSX.Element {
  return (
    <>
      {unfinishedParts(props.results.rows).map((part) => (
        <TheRest key={part.exercise.id + part.aspect} {...props} part={part} />
      ))}
    </>
  );
}

function TheRest(props: ResultsProps & { part: UnfinishedPart }): JSX.Element {
  const { desk, own, results, part } = props;
  const [mark, setMark] = useState<number | null>(null);
  const weight = hundredths(part.weight);
  function give(): void {
    if (mark === null) return;
    const text = `${count(part.students.length, 'student')} got ${mark} of ${weight}.`;
    desk.store.decide(own.id, markTheRest(part, mark / weight), text);
  }
  return (
    <Form class="bar flag" onSubmit={give}>
      <span>
        {unfinishedText(part)}{' '}
        <AnswerLink row={results.rows[part.students[0]]} id={part.exercise.id}>
          Mark the next
        </AnswerLink>
      </span>
      <NumberBox
        label={`Or one mark, of ${weight}:`}
        value={mark}
        most={weight}
        onChange={setMark}
      />
      <button disabled={mark === null}>Give it to the rest</button>
    </Form>
  );
}
