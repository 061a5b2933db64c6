import { ending, review } from './LessonPlan';
import type { LessonPlan } from './LessonPlan';

/** The second half of the unit: when to inherit, and what to do instead. */
export const designLessons: LessonPlan[] = [
  {
    title: 'The parent calls you',
    aim: 'Students can change one step of a template method, and explain how a change to a parent can break its subclass.',
    activities: [
      { minutes: 3, text: 'Play two of the pieces from the homework.' },
      { minutes: 4, demonstration: 'templateMethod' },
      { minutes: 15, exercises: ['d1'] },
      {
        minutes: 22,
        exercises: ['d3'],
        text: 'In pairs. Nobody types until they can say who calls each method.',
      },
      ...ending,
    ],
    exit: {
      question:
        "What does new Loud().twice() print? The author of Bell then replaces its two calls with two copies of console.log('ding'). What does it print now?",
      code: "class Bell {\n  ring(): void { console.log('ding'); }\n  twice(): void { this.ring(); this.ring(); }\n}\nclass Loud extends Bell {\n  override ring(): void { console.log('DONG'); }\n}",
      answer:
        'DONG DONG, and then ding ding. A Bell behaves as before, but Loud relied on its parent calling ring. That is the fragile base class.',
    },
    homework: [],
    notes:
      'The two exercises are one mechanism, first as a tool and then as a trap. Let the class find that out. A pair that has found the cause in d3 can finish the fix at home.',
  },
  {
    title: 'Is it, or has it?',
    aim: 'Students can tell whether a subclass can stand in for its parent, and hold an object when it cannot.',
    activities: [
      review,
      { minutes: 4, demonstration: 'brokenPromise' },
      { minutes: 12, exercises: ['13'] },
      {
        minutes: 5,
        text: 'Vote on “is a” or “has a”: T and Tetrimino, Game and Board, a piece and a Square, a queue and a list. Leave the last one open.',
      },
      { minutes: 20, exercises: ['d5'] },
      ...ending,
    ],
    exit: {
      question:
        'A table of high scores must always be in order. Should it extend Array, or hold one? Give a call that shows why.',
      answer:
        'Hold one, in a private field. If it extends Array, any caller can break the order with push or reverse. “It saves code” is no reason to extend.',
    },
    homework: ['14'],
    notes:
      'Tell those who know Java that an override here may take a narrower parameter, and still compile. The homework writes the test that would have caught the T that lies.',
  },
  {
    title: 'Program to an interface',
    aim: 'Students can implement an interface, and draw inheritance, aggregation and composition in UML.',
    activities: [
      review,
      { minutes: 4, demonstration: 'dealer' },
      {
        minutes: 22,
        exercises: ['d2'],
        text: 'Plan the first nine deals on paper.',
      },
      {
        minutes: 5,
        text: 'Two students whose dealers work differently explain them. What does Game know of the difference?',
      },
      {
        minutes: 10,
        text: 'Everyone draws Game, Randomizer, their dealer, Tetrimino, T and Square in UML. A piece makes its own squares: composition, a filled diamond. Game is handed a dealer that exists without it: aggregation, a hollow one.',
      },
      ...ending,
    ],
    exit: {
      question:
        'Randomizer is an interface, and Tetrimino is an abstract class. What does a T get from Tetrimino that a dealer does not get from Randomizer? What does it give up?',
      answer:
        'Working code and fields, such as fall and its squares. It gives up its one choice of parent, and depends on how that parent is written.',
    },
    homework: ['15'],
    notes:
      'Tell those who know Java that any class of the right shape fits an interface here, even without implements. The homework meets the problem of the next lesson, on pieces.',
  },
  {
    title: 'Mix the rules',
    aim: 'Students can find what varies, put it behind an interface of their own, and defend that design.',
    activities: [
      { minutes: 4, demonstration: 'mix' },
      {
        minutes: 5,
        text: 'Three rules, Hurry, Jackpot and Countdown, are each a subclass of Game. On the whiteboard, name a class for every mix. How many would a fourth rule need?',
      },
      {
        minutes: 30,
        exercises: ['d4'],
        text: 'Each student shows you their interface before they write a rule.',
      },
      {
        minutes: 5,
        text: 'Put two different designs that pass on the projector. Which would take a new rule more easily?',
      },
      ...ending,
    ],
    exit: {
      question:
        'A game has five rules that can each be on or off. How many classes does it take with a class for each mix? How many with a class for each rule? Name one cost of the second design.',
      answer:
        '32, counting the plain game, against five and the game that holds them. Costs: a rule can do only what the interface allows, the order of the rules may matter, and there are more objects to follow.',
    },
    homework: ['d6'],
    notes:
      'Many designs pass, so do not steer everyone to ours. If someone is stuck, ask what each old subclass overrides: those are the questions for the interface. The homework is exercise 14’s idea again, with the faults unnamed.',
  },
  {
    title: 'Teach it to play',
    aim: 'Students can plug a subclass into an algorithm that they did not write, and improve it by measuring.',
    activities: [
      review,
      {
        minutes: 5,
        watch: 'd7',
        text: 'It tries every move, and takes the well that it likes best. What makes one well better than another? List their ideas.',
      },
      {
        minutes: 30,
        exercises: ['d7'],
        text: 'They change one weight at a time, and note the lines cleared. Keep the class’s best, out of 200, on the whiteboard.',
      },
      {
        minutes: 6,
        text: 'The best player’s author explains it. Then say what the test asks, and show Another like this.',
      },
      ...ending,
    ],
    exit: {
      question:
        'Everyone’s player runs the same search, and they all play differently. Explain how, with the words abstract, override and polymorphism. Where else in this unit did you meet that design?',
      answer:
        'Player owns the search, and leaves the abstract method rate for each subclass to override. The object’s class picks which rate runs: that is polymorphism. It is a template method, like Game.lock in d1 and TwoWay in 11.',
    },
    homework: [],
    notes:
      'The homework is to revise for the test. In the labs of lessons 2 to 4, Another like this makes new questions of the test’s kinds: use it in exercises 5, 8 and 11.',
  },
];
