import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { count } from '../../../../checker/count';
import { isPublishedCode, othersIn } from '../../../../grading/report/alike';
import {
  AnswerFiles,
  HomeworkGoals,
  WhyAnswer,
} from '../../../../grading/report/answer';
import { titleOf } from '../../../../grading/Row';
import type { RowCell } from '../../../../grading/Row';
import { listText } from '../../../../grading/text';
import { Button } from '../../../shared/components/Button';
import { Dialog, openDialog } from '../../../shared/components/Dialog';
import {
  typeErrorsText,
  VerdictFindings,
} from '../../../shared/components/Findings';
import { FileListing, Prose } from '../../../shared/components/Prose';
import { ExerciseGame } from '../../../shared/play/ExerciseGame';
import { ProjectGame } from '../../../shared/play/ProjectGame';
import type { Desk } from '../../Desk';
import { openScreen } from '../dialogs';
import type { AnswerProps } from './AnswerProps';
import { ClassesButton } from './ClassesButton';

/** The student's code with their changes marked, their words and the verdict. */
export function AnswerPanes(props: AnswerProps): JSX.Element {
  const { student, column } = props;
  const { checked } = props.results;
  const cell = checked.rows[student].cells[column];
  const code = useRef<HTMLDivElement>(null);
  // The first change is what the teacher came to see.
  useLayoutEffect(() => {
    const pane = code.current;
    const first =
      pane?.querySelector<HTMLElement>('.fault') ?? pane?.querySelector('ins');
    if (pane && first) pane.scrollTop = first.offsetTop - pane.clientHeight / 3;
  }, []);
  const files = useMemo(() => <AnswerFiles cell={cell} />, [cell]);
  const findings = useMemo(() => <Findings {...props} />, [checked]);
  return (
    <div class="panes">
      <div class="report pane" ref={code}>
        {cell.files ? files : <p>Nothing was handed in.</p>}
      </div>
      <div class="pane" tabIndex={0} role="group" aria-label="Verdict">
        {findings}
      </div>
    </div>
  );
}

function Findings(props: AnswerProps): JSX.Element {
  const { desk, student, column, alike } = props;
  const { rows } = props.results.checked;
  const cell = rows[student].cells[column];
  const { exercise, verdict, homework } = cell;
  const othersText = (groups: number[][], what: string): string => {
    const others = othersIn(groups, student).map((at) => titleOf(rows[at]));
    if (others.length === 0) return '';
    return `${what} as ${count(others.length, 'other')}: ${listText(others)}.`;
  };
  const isPlayable = homework || (exercise.playable && verdict);
  return (
    <>
      <div class="report">
        <WhyAnswer cell={cell} />
        <p class="hint">{othersText(alike.whys, 'The same words')}</p>
      </div>
      <p class="buttons">
        {isPlayable && (
          <Button onClick={() => play(desk, cell)}>Play it</Button>
        )}
        <ClassesButton desk={desk} cell={cell} />
        {!homework && (
          <Button onClick={() => showTask(cell)}>{taskTitle(cell)}</Button>
        )}
        <span class="hint">
          {othersText(alike.pieces, 'The same code')}
          {verdict?.shapes &&
            isPublishedCode(cell) &&
            ' It is the published solution’s code.'}
        </span>
      </p>
      {homework && (
        <div class="report">
          <HomeworkGoals mark={homework} />
        </div>
      )}
      {verdict && (
        <div class="findings">
          {exercise.isProject && !verdict.error && (
            <p class="wide">{typeErrorsText(verdict.typeErrors)}.</p>
          )}
          <VerdictFindings verdict={verdict} />
        </div>
      )}
    </>
  );
}

function play(
  { workers }: Desk,
  { exercise, files = {}, verdict, homework }: RowCell,
): void {
  const fixed = { ...files, ...verdict?.fix?.files };
  openScreen(
    verdict?.fix ? 'Their code, with its typos fixed' : 'Their code',
    homework ? (
      <ProjectGame client={workers.judge} files={files} />
    ) : (
      <ExerciseGame
        checker={workers.checkers[0]}
        answers={[[exercise, fixed]]}
      />
    ),
  );
}

function taskTitle({ exercise }: RowCell): string {
  return exercise.isProject ? 'The brief' : 'Task and solution';
}

function showTask(cell: RowCell): void {
  const { readme, answers } = cell.exercise;
  openDialog(
    <Dialog title={taskTitle(cell)}>
      <Prose text={readme} />
      {answers && <Prose text={answers.explanation} />}
      {answers && <FileListing files={answers.solution} />}
    </Dialog>,
  );
}
