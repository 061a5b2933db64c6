import type { SampleAnswers } from 'falling-classes/checks';

const body = /if \(direction === 'left'\) return this.moveToLeftIf[^}]*/;

export default {
  wrong: [
    {
      name: 'checks only the wall',
      edits: [
        [
          body,
          `if (this.squares.some((s) => s.hPosition === 0)) return false;
          this.moveToLeft();
          return true;`,
        ],
      ],
      says: 'moved into a fixed square (direction: left)',
    },
    {
      name: 'misses one square in one direction',
      edits: [['moveToLeftIfClear(s1, s2, s4)', 'moveToLeftIfClear(s1, s4)']],
      says: 'moved into a fixed square (direction: down)',
    },
    {
      name: 'names the same squares in every direction',
      edits: [[body, 'return this.moveToLeftIfClear(s1, s3, s4);']],
      says: 'moved into a fixed square (direction: right)',
    },
    {
      name: 'keeps the helper that it was copied with',
      edits: [
        ['moveToLeftIfClear(s2, s3, s4)', 'moveToRightIfClear(s2, s3, s4)'],
      ],
      says: '1 column to the right, not 1 column to the left',
    },
    {
      name: 'names all four squares',
      edits: [[body, 'return this.moveToLeftIfClear(...this.squares);']],
      says: 'asks s2, which does not lead (direction: left)',
    },
  ],
  right: [
    {
      name: 'works the leading squares out, without the helper',
      edits: [
        [
          body,
          `const leading = this.squares.filter((s) => !this.squares.some(
            (o) => o.vPosition === s.vPosition && o.hPosition === s.hPosition - 1));
          if (leading.some((s) => s.fixedSquareOnLeft())) return false;
          this.moveToLeft();
          return true;`,
        ],
      ],
    },
  ],
} satisfies SampleAnswers;
