import type { Desk } from '../../Desk';
import type { ClassAssignment } from '../../model/DeskData';
import type { AssignmentResults } from '../../results';

export interface AssignmentProps {
  desk: Desk;
  own: ClassAssignment;
}

export interface ResultsProps extends AssignmentProps {
  results: AssignmentResults;
  /** Until then, some students are still to be checked. */
  isComplete: boolean;
}
