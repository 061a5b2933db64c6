// Every class in classicPieces is tried here, so a new piece needs no spec.
import { checkPiece, classicPieces } from '../../src/index';

const methods = [
  'constructor',
  'checkAndMoveToLeft',
  'checkAndMoveToRight',
  'checkAndMoveDown',
  'checkAndRotate',
];

for (const Piece of classicPieces) {
  const violations = checkPiece(Piece);

  test.each(methods)(`${Piece.name}.%s`, (name) => {
    const violation = violations.find(({ method }) => method === name);
    if (violation) throw new Error(violation.message);
  });
}
