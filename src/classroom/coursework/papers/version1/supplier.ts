// "Who supplies it?": looking a method up, with no super, this or cast.
import type { Draft, Predicting } from '../Draft';
import type { SeededRandom } from './SeededRandom';
import { predictionsFile, themes } from './predict';
import { fenced, paragraphs } from './text';

/** Whether the middle class and the lowest one override a method. */
const overrides = [
  [false, false],
  [true, false],
  [false, true],
  [true, true],
];

export function whoSuppliesIt(chance: SeededRandom): Draft {
  const [Top, Middle, Bottom, , ...methods] = chance.pick(themes);
  const classes = [Top, Middle, Bottom];
  const declares = chance.shuffle(overrides).map((each) => [true, ...each]);
  const [middle, bottom] = [Middle, Bottom].map((name) => name.toLowerCase());

  const classText = (name: string, depth: number): string => {
    const word = depth > 0 ? 'override ' : '';
    const lines = methods
      .filter((_, at) => declares[at][depth])
      .map((method) => {
        const value = chance.between(1, 9);
        return `  ${word}${method}(): number { return ${value}; }\n`;
      });
    const parent = classes[depth - 1] ?? 'T';
    return `class ${name} extends ${parent} {\n${lines.join('')}}`;
  };
  const code = [
    ...classes.map(classText),
    `const ${middle} = new ${Middle}(board);\n` +
      `const ${bottom} = new ${Bottom}(board);`,
  ].join('\n\n');

  const calls = [
    ...[0, 1, 2].map((at) => ({ object: bottom, depth: 2, at })),
    ...chance
      .shuffle([0, 1, 2])
      .map((at) => ({ object: middle, depth: 1, at })),
  ].slice(0, 5);
  const questions: Predicting['questions'] = calls.map(({ object, at }) => ({
    asks: 'calls',
    key: `${object}.${methods[at]}()`,
    question: 'Which method runs?',
    choices: classes.map((name) => `${name}.${methods[at]}`),
  }));
  const answers = calls.map(
    ({ depth, at }, index) =>
      questions[index].choices[declares[at].lastIndexOf(true, depth)],
  );
  return {
    kind: Top,
    title: 'Who supplies it?',
    minutes: 4,
    readme: paragraphs(
      `\`${Bottom}\` extends \`${Middle}\`, which extends \`${Top}\`. The word
\`override\` marks a method that a class above has too.`,
      fenced('ts', code),
      '## Task',
      `Make all five predictions. \`${Top}.${methods[0]}\` means the
\`${methods[0]}\` that is written in \`${Top}\`.`,
    ),
    starter: predictionsFile(questions, ['?', '?', '?', '?', '?']),
    solution: predictionsFile(questions, answers),
    hints: [
      'For each call, first find the class whose `new` made the object.',
      `If that class has no method of the name, look in the class that it
extends, and so on upwards.`,
      `The search never goes down. Nothing in \`${Bottom}\` can run for
\`${middle}\`.`,
    ],
    explanation: `A method is looked for in the object's own class, and then in
each class above it. The first one that is found runs.`,
    task: { family: 'predict', code, lowest: bottom, questions },
  };
}
