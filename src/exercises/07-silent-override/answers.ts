import type { SampleAnswers } from 'falling-classes/checks';

export default {
  wrong: [
    {
      name: 'changes the caller',
      edits: [
        ['override freeze', 'freese'],
        [
          'while (piece.active)',
          'if (piece instanceof Bubble) piece.freese();\n  while (piece.active)',
        ],
      ],
      says: 'Game dropped it, and the Bubble was fixed on the board',
    },
    {
      name: 'corrects the name, but does not say override',
      edits: [['override freeze', 'freeze']],
      says: 'TS4114',
    },
    {
      name: 'says override, but keeps the name',
      edits: [['override freeze', 'override freese']],
      says: 'TS4117',
    },
    {
      name: 'overrides fall instead',
      edits: [
        [
          'override freeze(): void {',
          'override fall(): void {\n    if (this.canFall()) return super.fall();',
        ],
      ],
      says: 'fall() is not the only way to land',
    },
  ],
  right: [
    {
      name: 'overrides with a method that calls another',
      edits: [
        [
          'override freeze(): void {',
          `override freeze(): void {
    this.pop();
  }
  private pop(): void {`,
        ],
      ],
    },
  ],
} satisfies SampleAnswers;
