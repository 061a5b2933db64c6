// "Which method runs?": three small classes, and five questions about them.
import type { Draft, Predicting } from '../Draft';
import type { SeededRandom } from './SeededRandom';
import { callChoices, numberChoices } from './choices';
import {
  codeOf,
  fieldReadings,
  follow,
  inventLineage,
  readings,
} from './lineage';
import type { Lineage } from './lineage';
import { fenced, paragraphs } from './text';

/** Three classes, a field and three methods. */
export const themes = [
  'Prize Silver Gold stars worth bonus score',
  'Lamp Lantern Beacon bulbs glow flash light',
  'Cart Wagon Lorry wheels fare toll cost',
  'Spark Flame Blaze logs heat smoke damage',
  'Fence Tower Castle guards armour shield defence',
  'Bell Chime Gong strikes ring echo volume',
  'Shoot Sapling Oak years stem crown height',
  'Box Crate Chest parcels shell cargo weight',
].map((words) => words.split(' '));

const wording = {
  result: 'What is the result?',
  calls: 'Which methods run, in the order in which they begin?',
};

type Question = Predicting['questions'][number];

export function whichMethodRuns(chance: SeededRandom): Draft {
  const theme = chance.pick(themes);
  // Chosen first, so that throwing attempts away favours no place in a list.
  const places = [0, 1, 2, 3, 4].map(() => chance.between(0, 3));
  for (;;) {
    const lineage = inventLineage(theme, chance);
    const questions = questionsOn(lineage, places, chance);
    if (questions) return draft(lineage, questions, places);
  }
}

/** There are none if they would come out too easy or too hard. */
function questionsOn(
  lineage: Lineage,
  places: number[],
  chance: SeededRandom,
): Question[] | undefined {
  const { generations, objects, field, methods } = lineage;
  const [middle, bottom] = objects;
  const [one, other] = chance.shuffle(methods.slice(0, 2));
  const total = methods[2];
  const asked = [
    follow(lineage, 2, one),
    follow(lineage, 2, other),
    follow(lineage, 1, total),
    follow(lineage, 2, total),
  ];
  const [short, cast, long, deep] = asked.map(({ calls }) => calls.length);
  const isEven =
    generations[2].methods[other] &&
    short >= 2 &&
    long <= 5 &&
    [14, 15].includes(short + cast + long + deep) &&
    asked[3].result < 100;
  if (!isEven) return;

  const resultsOf = (method: string): number[] =>
    readings(lineage, 2, method).map(({ result }) => result);
  const runsOf = (object: number, method: string): string[][] =>
    readings(lineage, object, method).map(({ calls }) => calls);
  const results = {
    [`${bottom}.${field}`]: fieldReadings(lineage),
    [`(${bottom} as ${generations[1].name}).${other}()`]: resultsOf(other),
    [`${bottom}.${total}()`]: resultsOf(total),
  };
  const runs = {
    [`${bottom}.${one}()`]: runsOf(2, one),
    [`${middle}.${total}()`]: runsOf(1, total),
  };
  const questions = [
    ...Object.keys(results).map((key, at) =>
      question('result', key, numberChoices(results[key], places[at], chance)),
    ),
    ...Object.keys(runs).map((key, at) =>
      question('calls', key, callChoices(runs[key], places[3 + at], chance)),
    ),
  ];
  if (questions.every(({ choices }) => choices.length === 4)) return questions;
}

function question(
  asks: Question['asks'],
  key: string,
  choices: Question['choices'],
): Question {
  return { asks, key, question: wording[asks], choices };
}

function draft(
  lineage: Lineage,
  questions: Question[],
  places: number[],
): Draft {
  const { generations, parent, objects, field, methods, starts } = lineage;
  const [final, , , stored] = fieldReadings(lineage);
  const [Top, Middle, Bottom] = generations.map(({ name }) => name);
  const code = codeOf(lineage);
  return {
    kind: Top,
    title: 'Which method runs?',
    minutes: 8,
    readme: paragraphs(
      `\`${Bottom}\` extends \`${Middle}\`, which extends \`${Top}\`. They inherit
nothing that matters here from the game's \`${parent}\` piece. The last two
lines make an object of each subclass, and declare both as \`${Top}\`.`,
      fenced('ts', code),
      '## Task',
      `Follow the code by hand, and make all five predictions. In a list of
methods, \`${Top}.${methods[0]}\` means the \`${methods[0]}\` that is written in
\`${Top}\`. A sum is worked out from left to right.`,
    ),
    starter: predictionsFile(
      questions,
      questions.map(() => '?'),
    ),
    solution: predictionsFile(
      questions,
      questions.map(({ choices }, at) => choices[places[at]]),
    ),
    hints: [
      `For each call, first write down which \`new\` made the object. A declared
type or a cast changes nothing while the program runs.`,
      `A call on \`this\` is looked up from the object's own class, even while
\`${Top}\`'s code is running. A call on \`super\` is looked up from the parent of
the class that it is written in.`,
      `\`super(...)\` finishes before the line below it begins. So
\`new ${Bottom}(board)\` hands ${starts[1]} to \`${Middle}\`, which hands ${stored} to
\`${Top}\`. Only then does \`${Bottom}\` change \`${field}\`, to ${final}.`,
    ],
    explanation: `The object's class picks the method every time, whatever the
declared type says. So \`${Top}.${methods[2]}\` calls down into methods that were
written after it. Only \`super\` starts its search further up.`,
    task: { family: 'predict', code, lowest: objects[1], questions },
  };
}

export function predictionsFile(
  questions: Question[],
  answers: unknown[],
): Draft['starter'] {
  const literal = (choice: unknown): string =>
    typeof choice === 'string' ? `'${choice}'` : `${choice}`;
  const entries = questions.map(({ key, question, choices }, at) =>
    [
      `  // ${question} Choose from:`,
      ...choices.map((choice) => `  //   ${literal(choice)}`),
      `  '${key}': ${literal(answers[at])},`,
    ].join('\n'),
  );
  const text = `export const predictions = {\n${entries.join('\n\n')}\n};\n`;
  return { 'predictions.ts': text };
}
