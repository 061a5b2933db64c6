import type { SampleAnswers } from '../../checker/sandbox/Work';

const pay = 'if (!this.burn(2)) return;';

export default {
  wrong: [
    {
      name: 'makes everything public',
      edits: [
        ['private fuel', 'fuel'],
        ['protected burn', 'burn'],
      ],
      says: 'Any code at all may call burn()',
    },
    {
      name: 'casts to any',
      edits: [
        ['protected burn', 'private burn'],
        [pay, 'if (!(this as any).burn(2)) return;'],
      ],
      says: 'This goes round the compiler',
    },
    {
      name: 'hides the error with @ts-ignore',
      edits: [
        ['protected burn', 'private burn'],
        [pay, `// @ts-ignore\n    ${pay}`],
      ],
      says: 'TS2341',
    },
    {
      name: 'makes the fuel protected',
      edits: [
        ['private fuel', 'protected fuel'],
        [pay, 'if (this.fuel < 2) return;\n    this.fuel -= 2;'],
      ],
      says: 'A subclass of Rocket may change fuel directly',
    },
    {
      name: 'ignores what burn answers',
      edits: [[pay, 'this.burn(2);']],
      says: 'the fuel is 1 and s1 is in row 9',
    },
  ],
  right: [
    {
      name: 'calls burn through super',
      edits: [['this.burn(2)', 'super.burn(2)']],
    },
    {
      name: "uses JavaScript's own private field",
      edits: [
        ['private fuel', '#fuel'],
        ['return this.fuel', 'return this.#fuel'],
        ['> this.fuel', '> this.#fuel'],
        ['this.fuel -=', 'this.#fuel -='],
      ],
    },
  ],
} satisfies SampleAnswers;
