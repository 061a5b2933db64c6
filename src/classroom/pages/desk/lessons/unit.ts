// The unit as a whole: its lessons, its project, and what it covers.
import { designLessons } from './designLessons';
import { inheritanceLessons } from './inheritanceLessons';
import type { DemonstrationName } from './demonstrations';

export const lessons = [...inheritanceLessons, ...designLessons];

export const projectLabel = 'd8';

/** The brief has what students do in each. This is the teacher's part. */
export const projectStages = [
  {
    title: 'One rule, on day 1',
    teacher:
      'Read the brief together, and say what the rubric rewards. Hear each student’s idea in one sentence, and ask what its things of one kind are.',
    check: 'One new rule can be played. Cut down any idea that cannot.',
  },
  {
    title: 'A design, on days 2 to 4',
    teacher:
      'Go round with one question: where would a fourth one go? On day 3, neighbours read each other’s class diagram, and ask of each arrow why it inherits or holds.',
    check:
      'Three classes share an interface or an abstract parent, and the game never asks which it has.',
  },
  {
    title: 'Tests and a player, on day 5',
    teacher:
      'Show one mutant that a student’s tests miss, and write its test together. Keep the last 15 minutes for playing each other’s games, and handing in.',
    check: 'Their tests pass, and the comment in main.ts is finished.',
  },
];

export interface ShortLesson {
  title: string;
  demonstrations: DemonstrationName[];
  exercises: string[];
  homework: string[];
}

export const universityRoute: ShortLesson[] = [
  {
    title: 'Dispatch and substitution',
    demonstrations: ['sameCall', 'brokenPromise'],
    exercises: ['4', '10', '13'],
    homework: ['12', '14'],
  },
  {
    title: 'The cost of inheritance',
    demonstrations: ['templateMethod'],
    exercises: ['d1', 'd3'],
    homework: ['d2', 'd5'],
  },
  {
    title: 'Composition',
    demonstrations: ['mix'],
    exercises: ['d4'],
    homework: ['d6', 'd7'],
  },
];

export interface SyllabusTopic {
  name: string;
  /** Does AQA's 4.1.2.3 ask for it? */
  isInAqa: boolean;
  ib?: 'B3.1' | 'B3.2';
  /** The numbers of the lessons that teach it, with their homework. */
  lessons: number[];
  leftOut?: string;
}

export const topics: SyllabusTopic[] = [
  {
    name: 'Classes, objects and instantiation',
    isInAqa: true,
    ib: 'B3.1',
    lessons: [1],
    leftOut: 'A first introduction. Students must know what a class is.',
  },
  {
    name: 'Encapsulation and information hiding',
    isInAqa: true,
    ib: 'B3.1',
    lessons: [3, 6],
    leftOut: 'Practice in writing getters and setters.',
  },
  {
    name: 'Class diagrams in UML',
    isInAqa: true,
    ib: 'B3.1',
    lessons: [3, 7],
    leftOut:
      'The lab draws them from code. Students draw their own only on paper, unmarked.',
  },
  {
    name: 'Designing classes',
    isInAqa: false,
    ib: 'B3.1',
    lessons: [8],
    leftOut: 'Designing from nothing. Even the project starts from our game.',
  },
  {
    name: 'Static members',
    isInAqa: false,
    ib: 'B3.1',
    lessons: [],
    leftOut: 'All of it. Board.width is an example to start from.',
  },
  {
    name: 'Inheritance',
    isInAqa: true,
    ib: 'B3.2',
    lessons: [1, 2, 3, 5],
    leftOut: 'Multiple inheritance.',
  },
  {
    name: 'Polymorphism and overriding',
    isInAqa: true,
    ib: 'B3.2',
    lessons: [1, 2, 4, 9],
    leftOut:
      'Overloading, and the word virtual: here any method can be overridden.',
  },
  { name: 'Abstraction', isInAqa: false, ib: 'B3.2', lessons: [2, 4, 9] },
  {
    name: 'Aggregation and composition',
    isInAqa: true,
    ib: 'B3.2',
    lessons: [6, 7],
    leftOut: 'No exercise tells the two apart. Only lesson 7’s drawing does.',
  },
  { name: 'Encapsulate what varies', isInAqa: true, lessons: [8] },
  {
    name: 'Favour composition over inheritance',
    isInAqa: true,
    lessons: [6, 7, 8],
  },
  { name: 'Program to interfaces', isInAqa: true, lessons: [7, 8] },
  {
    name: 'Design patterns',
    isInAqa: false,
    ib: 'B3.2',
    lessons: [5, 7, 8],
    leftOut:
      'All but template method, decorator and strategy. There is no singleton, factory or observer.',
  },
];
