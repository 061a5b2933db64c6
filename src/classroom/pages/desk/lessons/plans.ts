import type { Letter } from './demonstrations';

export interface LessonPlan {
  title: string;
  aim: string;
  timings: [minutes: number, activity: string][];
  letters: Letter[];
  /** The labels of the exercises in its lab, such as `5` or `d3`. */
  exercises: string[];
  /** Those that lead on from it, for homework or a fifth lesson. */
  further: string[];
  notes: string;
}

const handIn: [number, string] = [
  4,
  'Everyone presses Hand in and sends you the file. School computers often forget stored work.',
];
const review = 'Go over the first item of Teach again, from the last lesson.';

export const plans: LessonPlan[] = [
  {
    title: 'What a subclass gets',
    aim: 'Students can say whose method a call runs, and write a subclass that holds only what is different.',
    timings: [
      [
        4,
        'Play one game on the projector. What do the seven pieces share, and how do they differ?',
      ],
      [5, 'Everyone opens the lab, and reads Start here.'],
      [5, 'Demonstration A, with the class diagram.'],
      [18, 'Exercises 1 to 3.'],
      [8, 'Exercise 4, in pairs.'],
      [6, 'Demonstration C, to settle it.'],
      handIn,
    ],
    letters: ['A', 'C'],
    exercises: ['1', '2', '3', '4'],
    further: [],
    notes:
      'Exercises 1 and 4 are predictions, and carry no marks. Tell those who know Java that abstract, private and protected exist only for TypeScript’s compiler.',
  },
  {
    title: 'What a subclass owes',
    aim: 'Students can supply an abstract method by using the parent’s helpers, and know what links an override to its parent.',
    timings: [
      [4, review],
      [4, 'Demonstration B.'],
      [10, 'Exercise 5.'],
      [4, 'Demonstration D.'],
      [19, 'Exercises 6 and 7. Those who finish go back to their Why answers.'],
      [5, 'Discuss exercise 7: why did the compiler not complain?'],
      handIn,
    ],
    letters: ['B', 'D'],
    exercises: ['5', '6', '7'],
    further: ['10', '11'],
    notes: 'Steps 10 to 19 of the tutorial make good homework.',
  },
  {
    title: 'Building on the parent',
    aim: 'Students can extend a method with super, keep a field private, and let each object answer for itself.',
    timings: [
      [4, review],
      [8, 'Demonstrations E and F.'],
      [12, 'Exercise 8.'],
      [10, 'Exercise 9.'],
      [12, 'Exercise 12. It can be finished at home.'],
      handIn,
    ],
    letters: ['E', 'F'],
    exercises: ['8', '9', '12'],
    further: ['13', '14'],
    notes:
      'Tell those who know Java that here an override may narrow a parameter, and that an unrelated class of the same shape is assignable.',
  },
  {
    title: 'A piece of your own',
    aim: 'Students can design a subclass that an older Game can play, and say when data would serve better.',
    timings: [
      [4, review],
      [
        5,
        'Everyone draws a new piece on paper, in each direction, with its squares numbered.',
      ],
      [25, 'Exercise 16.'],
      [6, 'Neighbours play each other’s pieces with Try it.'],
      [6, 'Demonstration G. When is data better than a subclass?'],
      handIn,
    ],
    letters: ['G'],
    exercises: ['16'],
    further: ['15'],
    notes: 'Under Mark you can play each piece, and apply the rubric to it.',
  },
];

/** What a student who fails an exercise probably thinks or does. */
export const troubles: Record<string, string> = {
  1: 'Thinks that methods are not inherited, or that new T makes two objects.',
  2: 'Thinks that a subclass must repeat its parent, and pastes methods in.',
  3: 'Takes super(...) for a ritual, and sets the squares afterwards.',
  4: 'Thinks that the declared type, or a cast, picks the method.',
  5: 'Has the idea of an abstract method, but missed a square. If all four directions fail, they have not.',
  6: 'Did not look at what the base class offers, and moves squares before checking.',
  7: 'Does not see that only the name links an override to its parent.',
  8: 'Copies the parent’s code, or confuses super with this.',
  9: 'Sees an access error as an obstacle, and not as a promise being kept.',
  10: 'Expects a subclass’s fields to be set while its parent’s constructor runs.',
  11: 'Thinks that an abstract class holds no code, or lets it know its subclasses.',
  12: 'Still decides for the object, by its class or its kind.',
  13: 'Thinks that whatever compiles can stand in for its parent.',
  14: 'Tests examples, and not the promises of the base class.',
  15: 'Reaches for a subclass for every combination.',
  16: 'Can change a subclass, but not yet design one.',
};
