import type { DemonstrationName } from './demonstrations';

/** Exercises go by their labels, such as `5` or `d3`. */
export interface LessonPlan {
  title: string;
  aim: string;
  activities: Activity[];
  exit: ExitQuestion;
  homework: string[];
  notes: string;
}

export interface Activity {
  minutes: number;
  demonstration?: DemonstrationName;
  exercises?: string[];
  /** An exercise whose solution the class watches, with its code unseen. */
  watch?: string;
  text?: string;
}

export interface ExitQuestion {
  question: string;
  code?: string;
  answer: string;
}

export const review: Activity = {
  minutes: 3,
  text: 'Go over the first item of Teach again, from the last hand-ins.',
};

/** Every lesson ends in this way. */
export const ending: Activity[] = [
  { minutes: 3, text: 'The exit question, on paper and alone.' },
  { minutes: 3, text: 'Everyone presses Hand in, and sends you the file.' },
];

export function classworkOf(activities: Activity[]): string[] {
  return activities.flatMap(({ exercises }) => exercises ?? []);
}

export function demonstrationsOf(activities: Activity[]): DemonstrationName[] {
  return activities.flatMap(({ demonstration }) => demonstration ?? []);
}
