import { ending, review } from './LessonPlan';
import type { LessonPlan } from './LessonPlan';

/** The first half of the unit: how inheritance works, on the pieces. */
export const inheritanceLessons: LessonPlan[] = [
  {
    title: 'What a subclass gets',
    aim: 'Students can say whose method a call runs, and write a subclass that holds only what is different.',
    activities: [
      {
        minutes: 3,
        text: 'Play one game on the projector. What do the seven pieces share, and how do they differ?',
      },
      {
        minutes: 6,
        text: 'Everyone opens the lab, gives their name, and reads Start here.',
      },
      {
        minutes: 4,
        demonstration: 'inherited',
        text: 'Point out the class diagram.',
      },
      { minutes: 18, exercises: ['1', '2', '3'] },
      {
        minutes: 8,
        exercises: ['4'],
        text: 'In pairs, who must agree on each prediction before they choose it.',
      },
      {
        minutes: 5,
        demonstration: 'sameCall',
        text: 'It settles the arguments.',
      },
      ...ending,
    ],
    exit: {
      question:
        'StiffL extends L, and overrides only checkAndRotate. How many pieces does this make? Whose method does each call run?',
      code: 'const piece: Tetrimino = new StiffL(board);\npiece.checkAndRotate();\npiece.checkAndMoveToLeft();\npiece.fall();',
      answer:
        'One. StiffL’s, L’s and Tetrimino’s: each search starts at the object’s class. Whoever says Tetrimino’s for all three is going by the declared type.',
    },
    homework: [],
    notes:
      'This is the fullest lesson. If logging in is slow, let exercise 3 go home. Exercises 1 and 4 are predictions and carry no marks: say so, and you will get honest ones.',
  },
  {
    title: 'What a subclass owes',
    aim: 'Students can supply an abstract method by using the parent’s helpers, and know what links an override to its parent.',
    activities: [
      review,
      { minutes: 4, demonstration: 'leadingSquares' },
      { minutes: 10, exercises: ['5'] },
      { minutes: 3, demonstration: 'allOrNothing' },
      {
        minutes: 20,
        exercises: ['6', '7'],
        text: 'Those who finish improve their Why answers.',
      },
      {
        minutes: 4,
        text: 'Discuss exercise 7. Why did the compiler not complain?',
      },
      ...ending,
    ],
    exit: {
      question:
        'In Tetrimino, checkAndMoveDown is abstract and freeze is not. Each is misspelt here. Which mistake does the compiler catch, and how could it catch both?',
      code: 'class Pebble extends Tetrimino {\n  checkAndMoveDwon(): boolean { /* … */ }\n  freze(): void { /* … */ }\n  // The other three moves are right.\n}',
      answer:
        'The first, since the abstract checkAndMoveDown is now missing. The second is just a new method, and the inherited freeze runs. Writing override catches both.',
    },
    homework: [],
    notes:
      'Have squared paper ready: a student who is stuck here is usually stuck on the picture, and not on inheritance. For a keen class, set steps 10 to 19 of the tutorial under Set work.',
  },
  {
    title: 'Building on the parent',
    aim: 'Students can extend a method with super, and choose between private, protected and public.',
    activities: [
      review,
      { minutes: 4, demonstration: 'kick' },
      { minutes: 15, exercises: ['8'], text: 'Kick off a wall in Try it.' },
      { minutes: 4, demonstration: 'modernGame' },
      { minutes: 12, exercises: ['9'] },
      {
        minutes: 6,
        text: 'Draw Rocket and TurboRocket on the whiteboard in UML, with - for private, # for protected and + for public. The class gives each member its sign, and a reason.',
      },
      ...ending,
    ],
    exit: {
      question:
        'This class extends T. What happens when it is turned? Change one word to fix it.',
      code: 'override checkAndRotate(turn?: Turn): boolean {\n  this.turns += 1;\n  return this.checkAndRotate(turn);\n}',
      answer:
        'It calls itself until the stack overflows, because a call on this starts at the object’s own class. The second this should be super.',
    },
    homework: ['10'],
    notes:
      'Tell those who know Java that private and protected exist only for TypeScript’s compiler, and those who know Python that the compiler does hold them to it.',
  },
  {
    title: 'One call, many classes',
    aim: 'Students can move shared code into an abstract class, and replace a chain of ifs with polymorphism.',
    activities: [
      review,
      {
        minutes: 16,
        exercises: ['11'],
        text: 'First ask which lines of S and Z differ.',
      },
      { minutes: 13, exercises: ['12'] },
      { minutes: 5, demonstration: 'matrix' },
      {
        minutes: 7,
        text: 'For the homework, everyone draws a new piece on squared paper, in each direction, with its squares numbered. A neighbour checks it.',
      },
      ...ending,
    ],
    exit: {
      question:
        'You add an eighth piece. Which lines of Game must change, and why? Use the word polymorphism.',
      answer:
        'None. Game makes the same calls on any Tetrimino, and the object’s class picks the code that runs: that is polymorphism. Only the list of pieces to deal gains an entry.',
    },
    homework: ['16'],
    notes:
      'Nobody should leave without a drawing. Under Mark you can play each student’s piece, and apply its rubric. Choose two to show next time.',
  },
];
