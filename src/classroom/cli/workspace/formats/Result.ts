import type { Exercise } from '../../../checker/Course';
import type { Verdict } from '../../../checker/Verdict';

export interface Result {
  exercise: Exercise;
  verdict: Verdict;
}
