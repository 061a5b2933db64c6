import type { Exercise } from '../../checker/curriculum';
import type { Shape } from '../../checker/Failure';
import type { Marked } from '../grading/Row';
import { Mistakes } from './mistakes';

/** What the class made of one exercise. The lists are by student. */
export class Findings {
  readonly mistakes = new Mistakes();
  readonly whys: (string | undefined)[] = [];
  readonly pieces: (Shape[] | undefined)[] = [];

  constructor(
    readonly exercise: Exercise,
    /** Its place in each row's cells. */
    readonly column: number,
  ) {}

  add(student: number, marked: Marked): void {
    const { why, shapes, status } = marked.verdict;
    this.mistakes.add(student, marked);
    if (why) this.whys[student] = why;
    if (shapes && status !== 'untouched') this.pieces[student] = shapes;
  }
}
