import type { SampleAnswers } from 'falling-classes/checks';

export default {
  wrong: [
    {
      name: 'thinks that methods are not inherited',
      edits: [["fall()': 'Tetrimino'", "fall()': 'nobody'"]],
      says: "piece.fall() is not 'nobody'",
    },
    {
      name: 'thinks that new T makes two objects',
      edits: [["made': 1", "made': 2"]],
      says: 'objects made is not 2',
    },
    {
      name: 'thinks that a piece inherits from its squares',
      edits: [["OnLeft()': 'nobody'", "OnLeft()': 'Square'"]],
      says: "piece.fixedSquareOnLeft() is not 'Square'",
    },
    {
      name: 'leaves one out',
      edits: [["toString()': 'Object'", "toString()': '?'"]],
      says: 'Predict every',
    },
    {
      name: 'puts true in quotes',
      edits: [["Tetrimino': true", "Tetrimino': 'true'"]],
      says: 'Write true or false, with no quotes.',
    },
  ],
  right: [
    {
      name: 'names an answer first',
      edits: [
        ['export const', "const base = 'Tetrimino';\nexport const"],
        ["fall()': 'Tetrimino'", "fall()': base"],
      ],
    },
  ],
} satisfies SampleAnswers;
