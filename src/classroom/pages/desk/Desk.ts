import type { Course } from '../../checker/Course';
import type { OwnExercises } from './authoring/OwnExercises';
import type { DeskStore } from './DeskStore';
import type { Grader, Workers } from './Grader';

/** What the views are given. */
export interface Desk {
  course: Course;
  store: DeskStore;
  workers: Workers;
  grader: Grader;
  ownExercises: OwnExercises;
}
