import type { Edit, SampleAnswers } from 'falling-classes/checks';

const sealedRules: Edit = [
  /private readonly rules[^]*this.rules = rules;/,
  `#rules: Rule[];
  private piecesLanded = 0;

  get rules(): Rule[] {
    return this.#rules;
  }

  constructor(rules: Rule[], options: GameOptions) {
    super(options);
    this.#rules = rules;`,
];

export default {
  wrong: [
    {
      name: 'needs three lines for the jackpot',
      edits: [['cleared >= 2 ?', 'cleared > 2 ?']],
      says: 'clearing 2 lines earns 600 points, and should earn 1100',
    },
    {
      name: 'lets the last rule decide the wait',
      edits: [['rule.wait(wait)', 'rule.wait(super.waitTime())']],
      says: "['hurry', 'jackpot']) from level 2, gravity waits 850 ms",
    },
    {
      name: 'forgets to make one rule',
      edits: [[/.*new Countdown.*/, '']],
      says: 'the game is not over after 30 pieces',
    },
    {
      name: 'shares one count between all games',
      edits: [
        ['export class Countdown ', 'let landed = 0;\nexport class Countdown '],
        ['piecesLanded >= 30', '++landed >= 30'],
      ],
      says: 'the game is over after 1 piece',
    },
    {
      name: 'shares a count that each new game resets',
      edits: [
        ['export class Countdown ', 'let landed = 0;\nexport class Countdown '],
        ['override endsGame', 'start = (landed = 0);\n  override endsGame'],
        ['piecesLanded >= 30', '++landed >= 30'],
      ],
      says: 'Two games with countdown share one count',
    },
    {
      name: 'passes on only the level',
      edits: [['super(options)', 'super({ level: options.level })']],
      says: 'do not reach Game',
    },
    {
      name: 'has a field for one rule, of that rule’s class',
      edits: [
        ['private piecesLanded', 'hurry?: Hurry;\n  private piecesLanded'],
        [/if \(names.includes\('hurry.*/, ''],
        [
          'return new MixedGame(rules, options);',
          `const game = new MixedGame(rules, options);
  if (names.includes('hurry')) game.hurry = new Hurry();
  return game;`,
        ],
        ['return wait;', 'return this.hurry?.wait(wait) ?? wait;'],
      ],
      says: 'its field hurry has the type Hurry',
    },
    {
      name: 'does not call the usual scoring',
      edits: [[/super.scoreLines\(cleared\);(?=\s*for)/, '']],
      says: 'In gameWith([]) from level 2, clearing 1 line earns 0 points',
    },
    {
      name: 'does not pass the options on',
      edits: [['super(options)', 'super()']],
      says: 'do not reach Game',
    },
    {
      name: 'asks each rule what class it is',
      edits: [
        [
          'wait = rule.wait(wait);',
          'if (rule instanceof Hurry) wait = rule.wait(wait);',
        ],
      ],
      says: 'MixedGame asks what class a rule is',
    },
    {
      name: 'moves the ifs into one class of rule',
      edits: [
        [
          /const rules: Rule[^]*new Countdown\(\)\);/,
          `class AnyRule implements Rule {
    constructor(private readonly name: string) {}
    wait(ms: number) { return this.name === 'hurry' ? ms / 4 : ms; }
    bonus(n: number) { return this.name === 'jackpot' && n > 1 ? 500 : 0; }
    endsGame(n: number) { return this.name === 'countdown' && n === 30; }
  }
  const rules = names.map((name) => new AnyRule(name));`,
        ],
      ],
      says: 'does not call three different kinds of object',
    },
    {
      name: 'holds only the names, in a #field',
      edits: [
        [
          /private readonly rules[^]*this.rules = rules;/,
          `#names: string[];
  private piecesLanded = 0;

  get rules(): Rule[] {
    const all = { hurry: Hurry, jackpot: Jackpot, countdown: Countdown };
    return this.#names.map((name) => new all[name as 'hurry']());
  }

  constructor(names: string[], options: GameOptions) {
    super(options);
    this.#names = names;`,
        ],
        ['new MixedGame(rules,', 'new MixedGame(names,'],
      ],
      says: 'calls no rule object',
    },
  ],
  right: [
    {
      name: 'has a flag that is about no one rule',
      edits: [
        ['private piecesLanded', 'isPlain = true;\n  private piecesLanded'],
        [
          'this.rules = rules;',
          'this.rules = rules;\n    this.isPlain = rules.length === 0;',
        ],
      ],
    },
    {
      name: 'has an abstract class, and no interface',
      edits: [
        [
          /\/\*\* What a game asks[^]*implements Rule \{/,
          'export { QuietRule as Rule };\nabstract class QuietRule {',
        ],
      ],
    },
    {
      name: 'keeps its rules in a #field',
      edits: [sealedRules],
    },
    {
      name: 'keeps its rules in a #field, and names their type with an alias',
      edits: [sealedRules, ['interface Rule {', 'type Rule = {']],
    },
  ],
} satisfies SampleAnswers;
