import { checkMethods } from '../../checker/checkPiece';
import type { Shape } from '../../checker/Failure';
import { keepsContract, moves, shapesOf } from '../../checker/sandbox/expect';
import { fail } from '../../checker/sandbox/Work';
import type { Checks, Work } from '../../checker/sandbox/Work';
import { Board, classicPieces, Game, Tetrimino } from '../../index';
import type { Cell, PieceClass } from '../../index';

/** The class may have any name. Of several, the last one counts. */
function invented(work: Work): PieceClass {
  const Piece = (Object.values(work.exportsOf('MyPiece.ts')) as PieceClass[])
    .filter((value) => value?.prototype instanceof Tetrimino)
    .at(-1);
  if (!Piece) fail({ headline: 'MyPiece.ts exports no subclass of Tetrimino' });
  const [violation] = checkMethods(Piece, []);
  return violation ? fail(violation) : Piece;
}

const shapes = (work: Work): Shape[] => shapesOf(work.once(invented));

/** The shape without the names of its squares. */
const outline = ({ rows }: Shape): string => rows.join().replace(/\d/g, '#');

// Worked out once, before the sandbox loads any answer.
const shipped = new Map(
  classicPieces.flatMap((Piece) =>
    shapesOf(Piece).map((shape) => [outline(shape), Piece.name]),
  ),
);

function isInOnePiece({ rows }: Shape): boolean {
  const cells = rows.flatMap((row, v) =>
    [...row].flatMap((cell, h): Cell[] => (cell === '.' ? [] : [[h, v]])),
  );
  const reached = new Set(cells.slice(0, 1));
  for (const [h, v] of reached) {
    cells
      .filter(([x, y]) => Math.abs(x - h) <= 1 && Math.abs(y - v) <= 1)
      .forEach((cell) => reached.add(cell));
  }
  return reached.size === 4;
}

/** A copy of one of the seven earns nothing, however well it moves. */
function original(work: Work): PieceClass {
  const Piece = work.once(invented);
  for (const shape of work.once(shapes)) {
    const picture = [{ title: shape.direction, rows: shape.rows }];
    const twin = shipped.get(outline(shape));
    if (twin) {
      fail({
        headline: `${Piece.name} has the shape of the game's own ${twin}`,
        picture,
        advice: 'Which square could touch the others only at a corner?',
      });
    }
    if (!isInOnePiece(shape)) {
      fail({
        headline: `${Piece.name} falls apart`,
        picture,
        advice: 'The four squares must hang together, by sides or corners.',
      });
    }
  }
  return Piece;
}

function hasOwnKind(work: Work): void {
  const Piece = work.once(original);
  const { kind } = new Piece(new Board());
  if (typeof kind === 'string' && !/^([IJLOSTZ]?$|\.)/.test(kind)) return;
  fail({
    headline: `${Piece.name} needs a kind of its own, not '${kind}'`,
    advice: 'It is the letter given to super(...). I J L O S T Z are taken.',
  });
}

function turns(work: Work): void {
  const Piece = work.once(original);
  keepsContract(Piece, ['checkAndRotate']);
  const all = work.once(shapes);
  const picture = all.map(({ direction, rows }) => ({
    title: direction,
    rows,
  }));
  if (all.length === 1) {
    fail({
      headline: `${Piece.name} never turns`,
      advice: 'What does checkAndRotate do in open space?',
    });
  }
  if (new Set(all.map(outline)).size === 1) {
    fail({
      headline: `${Piece.name} looks the same in every direction`,
      picture,
      advice: 'A player should be able to see that it has turned.',
    });
  }
  if (new Set(all.map(({ direction }) => direction)).size === 1) {
    fail({
      headline: `${Piece.name} turns, but its direction never changes`,
      picture,
      advice: 'The moves rely on direction to know which squares lead.',
    });
  }
}

function landsInAGame(work: Work): void {
  const Piece = work.once(original);
  const game = new Game({ pieces: [Piece] });
  game.hardDrop();
  const rows = game.board.toRows();
  const count = rows.join('').replaceAll('.', '').length;
  if (count === 4 && /[^.]/.test(rows[Board.height - 1])) return;
  fail({
    headline: `After a hard drop, ${Piece.name} does not lie on the floor`,
    advice: 'Game calls checkAndMoveDown until it answers false, then fall().',
  });
}

export default {
  playable: true,
  shapes: (work) => work.once(shapes),
  checks: [
    {
      name: 'it extends Tetrimino directly',
      starterPasses: true,
      run(work) {
        const Piece = work.once(invented);
        const parent = Object.getPrototypeOf(Piece.prototype);
        if (parent === Tetrimino.prototype) return;
        fail({
          headline: `${Piece.name} extends ${parent.constructor.name}`,
          advice: 'Extend Tetrimino, and write the four methods yourself.',
        });
      },
    },
    { name: 'it has a shape and a kind of its own', run: hasOwnKind },
    { name: 'it turns through at least two directions', run: turns },
    {
      name: 'it moves left, right and down in every direction',
      run: (work) => keepsContract(work.once(original), moves),
    },
    { name: 'a game can play it', run: landsInAGame },
  ],
} satisfies Checks;
