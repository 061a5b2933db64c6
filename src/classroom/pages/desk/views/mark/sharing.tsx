// Buttons that say a thing once, for everyone whose answer is like the open one.
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { count } from '../../../../checker/count';
import {
  shareComment,
  shareRubric,
  shareWhyMark,
} from '../../../../grading/marking/sharing';
import {
  othersIn,
  samePieces,
  sameWhys,
} from '../../../../grading/report/alike';
import { mistakesIn } from '../../../../grading/report/mistakes';
import { listText } from '../../../../grading/text';
import { Button } from '../../../shared/components/Button';
import { news } from '../../news';
import type { ResultsProps } from '../assignment/AssignmentProps';
import type { TablePlace } from './route';

type SharingProps = ResultsProps & { place: TablePlace };

export function MarkSharing(props: SharingProps): JSX.Element {
  const { checked } = props.results;
  const { column } = props.place;
  const [whys, pieces] = useMemo(
    () => [sameWhys(checked.rows, column), samePieces(checked.rows, column)],
    [checked],
  );
  return (
    <>
      <ShareButton
        {...props}
        groups={whys}
        what="why mark"
        alike="the same words"
        share={shareWhyMark}
      />
      {checked.exercises[column].rubric && (
        <ShareButton
          {...props}
          groups={pieces}
          what="rubric"
          alike="the same code"
          share={shareRubric}
        />
      )}
    </>
  );
}

export function CommentSharing(props: SharingProps): JSX.Element {
  const { checked } = props.results;
  const { column } = props.place;
  const likenesses = useMemo(() => {
    // Mistakes that the same students made need only one button.
    const mistakes = mistakesIn(checked.rows, column).filter(
      ({ students }, at, all) =>
        at === all.findIndex((other) => `${other.students}` === `${students}`),
    );
    return [
      ...mistakes.map(({ students, headline }) => ({
        groups: [students],
        alike: `“${headline}”`,
      })),
      { groups: sameWhys(checked.rows, column), alike: 'the same words' },
    ];
  }, [checked]);
  return (
    <>
      {likenesses.map((each) => (
        <ShareButton {...props} {...each} what="comment" share={shareComment} />
      ))}
    </>
  );
}

function ShareButton(
  props: SharingProps & {
    groups: number[][];
    what: string;
    alike: string;
    share: typeof shareComment;
  },
): JSX.Element | null {
  const {
    desk,
    own,
    results: { rows },
    place: { student, column },
  } = props;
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
      {props.alike}
    </Button>
  );
}
