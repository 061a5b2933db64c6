import type { SampleAnswers } from 'falling-classes/checks';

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
      name: 'ignores what burn returns',
      edits: [[pay, 'this.burn(2);']],
      says: 'plunge() 3 times',
    },
    {
      name: 'opens burn to all through another method',
      edits: [
        [
          'protected burn',
          'pay(units: number) { return this.burn(units); }\n  protected burn',
        ],
        ['this.burn(2)', 'this.pay(2)'],
      ],
      says: 'Any code at all may call pay()',
    },
    {
      name: 'pays by diving twice',
      edits: [
        ['protected burn', 'private burn'],
        [
          pay,
          'if (this.fuelLeft() < 2) return;\n    this.dive();\n    this.dive();',
        ],
        ['row < 3', 'row < 1'],
      ],
      says: 'plunge() calls burn() 2 times',
    },
    {
      name: 'plunges through the floor',
      edits: [['row++) this.checkAndMoveDown()', 'row++) this.moveDown()']],
      says: 'TurboRocket.plunge() moved out of the well',
    },
    {
      name: 'refuses with exactly 2 fuel',
      edits: [[pay, `if (this.fuelLeft() <= 2) return;\n    ${pay}`]],
      says: 'plunge(), dive(), plunge()',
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
    {
      name: 'keeps burn private, behind a protected method',
      edits: [
        [
          'protected burn',
          'protected pay(units: number) { return this.burn(units); }\n  private burn',
        ],
        ['this.burn(2)', 'this.pay(2)'],
      ],
    },
    {
      name: 'keeps burn in a field',
      edits: [
        [
          'burn(units: number): boolean {',
          'burn = (units: number): boolean => {',
        ],
      ],
    },
  ],
} satisfies SampleAnswers;
