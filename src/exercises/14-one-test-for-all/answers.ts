import type { SampleAnswers } from 'falling-classes/checks';

const body = /\/\/ Each part starts[^]*changes nothing'\);/;

export default {
  wrong: [
    {
      name: 'always fails',
      edits: [[body, "expect(false, 'it is never right');"]],
      says: "Your test fails the game's own I",
    },
    {
      name: 'expects every piece to turn',
      edits: [
        [
          'turn++) piece.checkAndRotate();',
          "turn++) expect(piece.checkAndRotate(), 'it turns');",
        ],
      ],
      says: "Your test fails the game's own O: Error: Expected that it turns.",
    },
    {
      name: 'never tries a blocked turn',
      edits: [['Down();\n  piece.checkAndRotate();', 'Down();']],
      says: 'passes a piece that changes its direction when a turn is refused',
    },
    {
      name: 'fails whatever is not one of the seven',
      edits: [[body, "expect(Piece.name.length === 1, 'it is known');"]],
      says: 'Your test fails a subclass of T that has no fault',
    },
    {
      name: "borrows the game's own test",
      edits: [
        ['Board, PieceClass', 'checkPiece, PieceClass'],
        [body, "expect(checkPiece(Piece).length === 0, 'it is sound');"],
      ],
      says: 'checkPiece is not available in this exercise',
    },
  ],
  right: [
    {
      name: 'holds every call to the same promises',
      edits: [
        [
          body,
          `const calls = ['checkAndMoveToLeft', 'checkAndMoveToRight',
    'checkAndMoveDown', 'checkAndRotate'] as const;
  for (const call of calls) {
    for (const isCrowded of [false, true]) {
      const board = new Board();
      const piece = new Piece(board);
      const start = snapshot(piece);
      if (isCrowded) fillAround(piece, board);
      for (let count = 0; count < 8; count++) {
        const before = snapshot(piece);
        expect(piece[call]() === (snapshot(piece) !== before), 'it is honest');
        expect(fits(piece, board), 'it fits');
      }
      expect(call !== 'checkAndRotate' || snapshot(piece) === start, 'it is back');
    }
  }`,
        ],
      ],
    },
  ],
} satisfies SampleAnswers;
