// Buttons that say a thing once, for everyone whose answer is like the open one.
import type { JSX } from 'preact';
import { count } from '../../../../checker/count';
import {
  shareComment,
  shareRubric,
  shareWhyMark,
} from '../../../../grading/marking/sharing';
import { othersIn } from '../../../../grading/report/alike';
import { listText } from '../../../../grading/text';
import { Button } from '../../../shared/components/Button';
import { news } from '../../news';
import type { AnswerProps } from './AnswerProps';

export function MarkSharing(props: AnswerProps): JSX.Element {
  const { results, column, alike } = props;
  return (
    <>
      <ShareButton
        {...props}
        groups={alike.whys}
        what="why mark"
        likeness="the same words"
        share={shareWhyMark}
      />
      {results.exercises[column].rubric && (
        <ShareButton
          {...props}
          groups={alike.pieces}
          what="rubric"
          likeness="the same code"
          share={shareRubric}
        />
      )}
    </>
  );
}

export function CommentSharing(props: AnswerProps): JSX.Element {
  const { mistakes, whys } = props.alike;
  const button = (groups: number[][], likeness: string): JSX.Element => (
    <ShareButton
      {...props}
      {...{ groups, likeness }}
      what="comment"
      share={shareComment}
    />
  );
  return (
    <>
      {mistakes
        .filter(({ students }) => students.includes(props.student))
        .map(({ students, headline }) => button([students], `“${headline}”`))}
      {button(whys, 'the same words')}
    </>
  );
}

function ShareButton(
  props: AnswerProps & {
    groups: number[][];
    what: string;
    likeness: string;
    share: typeof shareComment;
  },
): JSX.Element | null {
  const { desk, own, student, column } = props;
  const { rows } = props.results;
  const others = othersIn(props.groups, student).map((at) => rows[at]);
  if (others.length === 0) return null;

  function give(): void {
    const cells = others.map((row) => row.cells[column]);
    const changes = props.share(rows[student].cells[column], cells);
    const given = others.filter(({ keys }) =>
      changes.some(({ about }) => keys.includes(about[1])),
    );
    if (given.length === 0) return news.emit('There is nothing to give them.');
    desk.store.decide(
      own.id,
      changes,
      `Given to ${listText(given.map(({ name }) => name))}.`,
    );
  }

  return (
    <Button class="link share" onClick={give}>
      Give this {props.what} to {count(others.length, 'other')} with{' '}
      {props.likeness}
    </Button>
  );
}
