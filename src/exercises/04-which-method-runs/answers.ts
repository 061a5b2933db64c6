import type { SampleAnswers } from 'falling-classes/checks';

export default {
  wrong: [
    {
      name: 'thinks that the declared type picks the method',
      edits: [["[2].canFall()': 'Sticky'", "[2].canFall()': 'Tetrimino'"]],
      says: "pieces[2].canFall() is not 'Tetrimino'",
    },
    {
      name: 'thinks that a cast changes the object',
      edits: [
        ["Sticky).canFall()': 'Tetrimino'", "Sticky).canFall()': 'Sticky'"],
      ],
      says: "(plain as Sticky).canFall() is not 'Sticky'",
    },
    {
      name: 'thinks that this means the class that the code is in',
      edits: [["sticky.fall()': 'Sticky'", "sticky.fall()': 'Tetrimino'"]],
      says: 'which calls Sticky.canFall',
    },
    {
      name: 'leaves the quotes off a name that is imported',
      edits: [["[2].checkAndRotate()': 'T'", "[2].checkAndRotate()': T"]],
      says: 'Write a name, in quotes.',
    },
    {
      name: 'leaves the quotes off a name that is not imported',
      edits: [["[0].checkAndRotate()': 'O'", "[0].checkAndRotate()': O"]],
      says: 'text goes in quotes',
    },
  ],
  right: [
    {
      name: 'fills one in afterwards',
      edits: [
        ["  'sticky.fall()': 'Tetrimino'", "  'sticky.fall()': '?'"],
        ['// WHY', "predictions['sticky.fall()'] = 'Tetrimino';\n// WHY"],
      ],
    },
  ],
} satisfies SampleAnswers;
