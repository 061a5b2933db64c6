// "Find the fault": a subclass with three overrides, one of them wrong.
import type { Draft } from '../Draft';
import type { SeededRandom } from './SeededRandom';
import {
  down,
  followed,
  heavy,
  left,
  rationed,
  rewarded,
  right,
  turn,
} from './quirks';
import type { Quirk } from './quirks';
import { indented, paragraphs } from './text';

/** A kind of mistake, as an edit that spoils a method that was right. */
interface Mistake {
  kind: string;
  /** Changes nothing in a method that cannot have this mistake. */
  spoil(code: string): string;
  hint: string;
  lesson: string;
}

const misnamed: Record<string, string> = {
  checkAndMoveToLeft: 'checkAndMoveLeft',
  checkAndMoveToRight: 'checkAndMoveRight',
  checkAndMoveDown: 'checkAndMovedown',
  checkAndRotate: 'checkAndTurn',
  fall: 'falls',
};

const mistakes: Mistake[] = [
  {
    kind: 'silent override',
    spoil: (code) =>
      code.replace(/override (\w+)/, (_, name) => misnamed[name]),
    hint: "Does that method ever run? Compare its name with the parent's.",
    lesson:
      'had a name that the parent lacks, so it overrode nothing and never ran. With `override` in front, the compiler would have said so.',
  },
  {
    kind: 'this for super',
    spoil: (code) => code.replace(/super\./, 'this.'),
    hint: 'Follow the call that is meant for the parent. Whose code runs?',
    lesson:
      "called itself without end. A call on `this` is looked up from the object's own class, and only `super` starts at the parent.",
  },
  {
    kind: 'argument dropped',
    spoil: (code) => code.replace(/\(turn\)/, '()'),
    hint: 'What happens when it is asked to turn anticlockwise?',
    lesson:
      'did not hand its `turn` on, so the parent always turned clockwise. An override must serve every caller that its parent serves.',
  },
  {
    kind: 'untrue answer',
    spoil: (code) => code.replace(/return (moved|turned);/, 'return true;'),
    hint: 'What does it return when the piece is blocked?',
    lesson:
      "returned true even when the piece was blocked. An override must keep its parent's promise, because callers rely on what it returns.",
  },
  {
    kind: 'refusal ignored',
    spoil: (code) => code.replace(/if \((moved|turned)\) /, ''),
    hint: 'What does it change when the piece is blocked?',
    lesson:
      'went on even when the parent had refused. Every piece promises that a refusal changes nothing.',
  },
  {
    kind: 'parent asked twice',
    spoil: (code) => code.replace(/(super.*;)([^]*return )\w+;/, '$1$2$1'),
    hint: "How many times does the parent's method run?",
    lesson:
      "called its parent's method a second time for something to return. That method does not only check: it moves the piece, each time.",
  },
  {
    kind: 'unchecked helper',
    spoil: (code) => code.replace(/this\.checkAndMove/, 'this.move'),
    hint: 'Read the inherited method that it calls. Does that look first?',
    lesson:
      'used a protected helper that moves without looking, and so could push the piece into cells that are not free.',
  },
];

export function findTheFault(chance: SeededRandom): Draft {
  const parent = chance.pick(['T', 'J', 'L']);
  const mistake = chance.pick(mistakes);
  const canHaveIt = ({ code }: Quirk): boolean => mistake.spoil(code) !== code;
  let quirks: Quirk[];
  do quirks = inventQuirks(chance);
  while (!quirks.some(canHaveIt));
  const faulty = chance.pick(quirks.filter(canHaveIt));
  const name = chance.pick(chance.pick(quirks).adjectives) + parent;

  const file = (methods: string[]): Draft['starter'] => {
    const imports = methods.join().includes('Turn')
      ? `${parent}, Turn`
      : parent;
    const fields = quirks.flatMap(({ field }) => field ?? []).join('\n');
    const text = `import { ${imports} } from 'falling-classes';

export class ${name} extends ${parent} {
${indented([fields, ...methods].join('\n\n'))}
}
`;
    return { [`${name}.ts`]: text };
  };
  const given = quirks.map(({ code }) =>
    code === faulty.code ? mistake.spoil(code) : code,
  );
  return {
    kind: mistake.kind,
    title: 'Find the fault',
    minutes: 5,
    readme: paragraphs(
      `A \`${name}\` is meant to differ from a plain \`${parent}\` in three ways:`,
      quirks.map(({ rule }) => `- ${rule}`).join('\n'),
      `In all else it keeps its parent's promises. A move or a turn returns true
if it happened. If not, it returns false and changes nothing. A turn goes the
way that it is asked to. \`fall()\` does not count as a move.`,
      '## Task',
      `\`${name}.ts\` compiles, but one of its three methods has a mistake. Find
it and correct it. Leave what is right as it is.`,
    ),
    starter: file(given),
    solution: file(quirks.map(({ code }) => code)),
    hints: [
      `Read each method against its rule twice: once for a piece in open space,
and once for a piece that is blocked.`,
      `The rule that is broken is this one. ${faulty.rule}`,
      mistake.hint,
    ],
    explanation: `The method that was meant as \`${faulty.method}\` ${mistake.lesson}`,
    task: { family: 'fault' },
  };
}

/** Three quirks that never meet, so that each rule can be read alone. */
function inventQuirks(chance: SeededRandom): Quirk[] {
  const [side, otherSide] = chance.shuffle([left, right]);
  const [first, then, paid, limited] = chance.pick([
    [turn, side, down, otherSide],
    [turn, down, side, otherSide],
    [side, down, otherSide, turn],
    [side, down, turn, otherSide],
    [down, side, otherSide, turn],
  ]);
  const all = [
    rationed(limited, chance),
    rewarded(paid, chance),
    followed(first, then),
    heavy(chance),
  ];
  return chance.shuffle(all).slice(0, 3);
}
