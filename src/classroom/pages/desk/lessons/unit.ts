// The unit as a whole: its lessons, its project, and what it covers.
import { designLessons } from './designLessons';
import { inheritanceLessons } from './inheritanceLessons';
import type { DemonstrationName } from './demonstrations';

export const lessons = [...inheritanceLessons, ...designLessons];

export const projectLabel = 'd8';

/** Each is one lesson and the homework after it. */
export const projectStages = [
  {
    title: 'Make it play',
    inClass: 'Read the brief and the rubric together. Each student tells you their idea in one sentence, and builds the smallest part of it that can be played.',
    check: 'It compiles and plays. Cut down any idea that does not yet.',
  },
  {
    title: 'Design it',
    inClass: 'They add the rest. Half-way, neighbours read each other’s class diagram, and ask of each arrow why it inherits or holds.',
    check: 'No class does everything, and they can defend each arrow.',
  },
  {
    title: 'Test it and show it',
    inClass: 'They write tests for their own rules, and save the game as one file. Keep the last 15 minutes for playing each other’s.',
    check: 'Their tests pass, and fail when a rule is broken on purpose.',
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

export interface Topic {
  name: string;
  /** Does AQA's 4.1.2.3 ask for it? */
  isInAqa: boolean;
  ib?: 'B3.1' | 'B3.2';
  /** The numbers of the lessons that teach it, with their homework. */
  lessons: number[];
  leftOut?: string;
}

export const topics: Topic[] = [
  { name: 'Classes, objects and instantiation', isInAqa: true, ib: 'B3.1', lessons: [1], leftOut: 'A first introduction. Students must know what a class is.' },
  { name: 'Encapsulation and information hiding', isInAqa: true, ib: 'B3.1', lessons: [3, 6], leftOut: 'Practice in writing getters and setters.' },
  { name: 'Class diagrams in UML', isInAqa: true, ib: 'B3.1', lessons: [3, 7], leftOut: 'Drawing one is done on paper, and nothing marks it.' },
  { name: 'Designing classes', isInAqa: false, ib: 'B3.1', lessons: [8], leftOut: 'Designing from nothing. Even the project starts from our game.' },
  { name: 'Static members', isInAqa: false, ib: 'B3.1', lessons: [], leftOut: 'All of it. Board.width is an example to start from.' },
  { name: 'Inheritance', isInAqa: true, ib: 'B3.2', lessons: [1, 2, 3, 5], leftOut: 'Multiple inheritance.' },
  { name: 'Polymorphism and overriding', isInAqa: true, ib: 'B3.2', lessons: [1, 2, 4, 9], leftOut: 'Overloading, and the word virtual: here any method can be overridden.' },
  { name: 'Abstraction', isInAqa: false, ib: 'B3.2', lessons: [2, 4, 9] },
  { name: 'Aggregation and composition', isInAqa: true, ib: 'B3.2', lessons: [6, 7], leftOut: 'No exercise tells the two apart. Only lesson 7’s drawing does.' },
  { name: 'Encapsulate what varies', isInAqa: true, lessons: [8] },
  { name: 'Favour composition over inheritance', isInAqa: true, lessons: [6, 7, 8] },
  { name: 'Program to interfaces', isInAqa: true, lessons: [7, 8] },
  { name: 'Design patterns', isInAqa: false, ib: 'B3.2', lessons: [5, 7, 8], leftOut: 'All but template method, decorator and strategy. There is no singleton, factory or observer.' },
];
