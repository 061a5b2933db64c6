import { groupBy } from '../../../../coursework/groupBy';
import { samePieces, sameWhys } from '../../../../grading/report/alike';
import { mistakesIn } from '../../../../grading/report/mistakes';
import type { Mistake } from '../../../../grading/report/mistakes';
import type { Row } from '../../../../grading/Row';
import type { ResultsProps } from '../assignment/AssignmentProps';
import type { TablePlace } from './route';

/** What each part of the open answer is given. */
export interface AnswerProps extends ResultsProps, TablePlace {
  alike: AlikeAnswers;
}

/** Groups of students in one exercise, by their places among the rows. */
export interface AlikeAnswers {
  whys: number[][];
  pieces: number[][];
  mistakes: Mistake[];
}

export function alikeAnswers(rows: Row[], column: number): AlikeAnswers {
  // Mistakes that the same students made need only one button.
  const byStudents = groupBy(
    mistakesIn(rows, column),
    (it) => `${it.students}`,
  );
  return {
    whys: sameWhys(rows, column),
    pieces: samePieces(rows, column),
    mistakes: [...byStudents.values()].map(([first]) => first),
  };
}
