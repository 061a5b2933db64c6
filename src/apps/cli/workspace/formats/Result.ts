import type { Exercise } from '../../../../checker/curriculum';
import type { Verdict } from '../../../../checker/Verdict';

export interface Result {
  exercise: Exercise;
  verdict: Verdict;
}
