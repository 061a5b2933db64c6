import { edited, sandbox } from '../../coursework/authoring/support/authoring';
import { exercise } from '../support/course';

test('a test may try a blocker in every cell, in every direction', async () => {
  const thorough = `
  const moves = ['checkAndMoveToLeft', 'checkAndMoveToRight', 'checkAndMoveDown', 'checkAndRotate'] as const;
  for (let cell = 0; cell < 200; cell++) for (let turns = 0; turns < 4; turns++) for (const move of moves) {
    const board = new Board();
    const piece = new Piece(board);
    for (let turn = 0; turn < turns; turn++) piece.checkAndRotate();
    board.fix(cell % 10, Math.floor(cell / 10), '#');
    if (!fits(piece, board)) continue;
    for (let step = 0; step < 20; step++) {
      const before = snapshot(piece);
      const moved = piece[move]();
      expect(moved === (snapshot(piece) !== before), 'it says whether it moved');
      expect(fits(piece, board), 'it stays in free cells');
    }
  }`;
  const start = 'PieceClass): void {';
  const { id, solution } = exercise(14);
  const files = edited(solution, start, start + thorough);
  const verdict = await sandbox.check(id, files);
  expect(verdict.error).toBeUndefined();
  expect(verdict.status).toBe('passed');
});
