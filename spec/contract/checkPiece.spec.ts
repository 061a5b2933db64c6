import { checkMethods } from '../../src/contract/checkPiece';
import { sevenPieces } from '../../src/classroom/checker/sevenPieces';
import * as library from '../../src/index';
import type { Direction, PieceClass, Shift, Turn } from '../../src/index';

const { checkPiece, matrixPieces, modernPieces } = library;
const { Board, L, T } = library;

const shipped = [
  ...sevenPieces.map((Piece) => [`classic ${Piece.name}`, Piece]),
  ...Object.entries(matrixPieces).map(([kind, P]) => [`matrix ${kind}`, P]),
  ...Object.entries(modernPieces).map(([kind, P]) => [`modern ${kind}`, P]),
] as [string, PieceClass][];

const moves = {
  checkAndMoveToLeft: [-1, 0],
  checkAndMoveToRight: [1, 0],
  checkAndMoveDown: [0, 1],
};
const methods = [...Object.keys(moves), 'checkAndRotate'];

/** The class with one method changed, when it points one way. */
function mutant(Piece, method: string, direction: Direction, change) {
  class Mutant extends Piece {
    constructor(public ownBoard) {
      super(ownBoard);
    }
  }
  Mutant.prototype[method] = function (turn) {
    const real = () => Piece.prototype[method].call(this, turn);
    return this.direction === direction ? change(this, real, turn) : real();
  };
  return Mutant as unknown as PieceClass;
}

function cellsOf(piece) {
  return piece.squares.map((s) => `${s.hPosition},${s.vPosition}`);
}

/** Runs a real method on a board that lies about some of its cells. */
function misled(piece, real, lie: (cell: string) => boolean | undefined) {
  const { ownBoard } = piece;
  const isFree = ownBoard.isFree.bind(ownBoard);
  ownBoard.isFree = (h, v) => lie(`${h},${v}`) ?? isFree(h, v);
  try {
    return real();
  } finally {
    delete ownBoard.isFree;
  }
}

/** A new piece in each direction that the class reaches. */
function posesOf(Piece: PieceClass) {
  const poses = new Map<Direction, () => library.Tetrimino>();
  for (let turns = 3; turns >= 0; turns--) {
    const make = () => {
      const piece = new Piece(new Board());
      for (let turn = 0; turn < turns; turn++) piece.checkAndRotate();
      return piece;
    };
    poses.set(make().direction, make);
  }
  return poses;
}

/** Where a call takes each square that needs a new cell, from s1. */
function newCells(piece, method: string, turn?: Turn): Shift[] {
  const before = cellsOf(piece);
  const { hPosition, vPosition } = piece.s1;
  piece[method](turn);
  return piece.squares
    .filter((_, index) => !before.includes(cellsOf(piece)[index]))
    .map((s) => [s.hPosition - hPosition, s.vPosition - vPosition]);
}

const from = ({ s1 }, [right, down]: Shift) =>
  `${s1.hPosition + right},${s1.vPosition + down}`;

/** Naming the one method that was changed makes hundreds of mutants quick. */
const found = (Piece: PieceClass, only?) =>
  (only ? checkMethods(Piece, [only]) : checkPiece(Piece)).map(
    ({ method, direction }) => `${method} ${direction}`,
  );

const headline = (Piece: PieceClass) => checkPiece(Piece)[0]?.headline;

test.each(shipped)('%s keeps the contract', (_, Piece) => {
  expect(checkPiece(Piece)).toEqual([]);
});

// The other matrix and modern pieces are the same code with other grids.
const mutated = shipped.filter(([name]) =>
  /classic|matrix I|modern T/.test(name),
);

describe.each(mutated)('%s', (_, Piece) => {
  const cases = [...posesOf(Piece)].flatMap(([direction, make]) =>
    methods.map((method) => ({ direction, make, method })),
  );

  test('is caught if any one square does not look, in any one direction', () => {
    for (const { direction, make, method } of cases) {
      const turns: Turn[] = ['clockwise', 'anticlockwise'];
      for (const only of method in moves ? [undefined] : turns) {
        for (const shift of newCells(make(), method, only)) {
          const Blind = mutant(
            Piece,
            method,
            direction,
            (piece, real, turn) => {
              const blind = turn === only && from(piece, shift);
              return misled(piece, real, (cell) => cell === blind || undefined);
            },
          );
          expect(found(Blind, method)).toEqual([`${method} ${direction}`]);
        }
      }
    }
  });

  test('is caught if any one square is left behind by a move', () => {
    for (const { direction, method } of cases) {
      if (!(method in moves)) continue;
      const [right, down] = moves[method];
      for (const index of [0, 1, 2, 3]) {
        const Torn = mutant(Piece, method, direction, (piece, real) => {
          const moved = real();
          if (moved) piece.squares[index].moveBy(-right, -down);
          return moved;
        });
        expect(found(Torn, method)).toEqual([`${method} ${direction}`]);
      }
    }
  });

  test('is caught if it gives the wrong answer in any one direction', () => {
    for (const { direction, method } of cases) {
      const Liar = mutant(Piece, method, direction, (_, real) => !real());
      expect(found(Liar, method)).toEqual([`${method} ${direction}`]);
    }
  });
});

describe('a turn', () => {
  const turning = (
    change,
    direction: Direction = 'up',
    Piece: PieceClass = T,
  ) => mutant(Piece, 'checkAndRotate', direction, change);

  test.each(['left', 'up', 'right', 'down'] as const)(
    'may not be refused in open space when the piece points %s',
    (direction) => {
      for (const refused of ['clockwise', 'anticlockwise']) {
        const Stuck = turning(
          (_, real, turn = 'clockwise') => turn !== refused && real(),
          direction,
        );
        expect(found(Stuck)).toEqual([`checkAndRotate ${direction}`]);
      }
    },
  );

  test('must come back round', () => {
    const Drifter = turning((piece, real) => real() && (piece.fall(), true));
    expect(checkPiece(Drifter).map((v) => v.headline)).toContainEqual(
      expect.stringContaining('did not come back round'),
    );
  });

  test('may not leave the well', () => {
    const Leaky = turning((piece, real) =>
      misled(piece, real, (cell) => cell.startsWith('10,') || undefined),
    );
    expect(headline(Leaky)).toMatch(/turned out of the well/);
  });

  test('may not go through the floor', () => {
    const Leaky = turning(
      (piece, real) =>
        misled(piece, real, (cell) => cell.endsWith(',20') || undefined),
      'right',
    );
    expect(headline(Leaky)).toMatch(/turned out of the well/);
  });

  test('may not kick into a fixed square', () => {
    const Rash = turning((piece, real) => {
      if (real()) return true;
      piece.moveToLeft();
      return misled(piece, real, () => true);
    });
    expect(headline(Rash)).toMatch(/turned into a fixed square/);
  });

  test('may not change the direction when it is refused', () => {
    const Fidget = turning(
      (piece, real) => real() || ((piece.direction = 'down'), false),
    );
    expect(headline(Fidget)).toMatch(/returned false, but changed the piece/);
  });

  test('is shown unturned as expected, if it turns and returns false', () => {
    const Liar = turning((_, real) => (real(), false));
    const [before, expected, yours] = checkPiece(Liar)[0].picture!;
    expect(expected.rows).toEqual(before.rows);
    expect(yours.rows).not.toEqual(before.rows);
  });

  test('may not change hidden state when it is refused', () => {
    const Sulky = turning((piece, real) => {
      piece.sulks ||= !real();
      return !piece.sulks;
    });
    expect(checkPiece(Sulky)[0].advice).toMatch(/straight after a refusal/);
  });

  test('is clockwise by default', () => {
    class Backwards extends T {
      override checkAndRotate(turn: Turn = 'anticlockwise') {
        return super.checkAndRotate(turn);
      }
    }
    expect(checkPiece(Backwards)[0].advice).toMatch(/given no turn/);
  });
});

describe('a move', () => {
  const moving = (change) => mutant(T, 'checkAndMoveDown', 'left', change);

  test('may not freeze the piece', () => {
    const Hasty = moving((piece, real) => real() || (piece.freeze(), false));
    expect(headline(Hasty)).toMatch(/froze the piece/);
  });

  test('must answer with a boolean', () => {
    const Silent = moving((_, real) => void real());
    expect(headline(Silent)).toMatch(/returned undefined, not true or false/);
  });

  test('may not throw, and what it threw is kept', () => {
    const cause = new Error('no');
    const Thrower = moving(() => {
      throw cause;
    });
    expect(checkPiece(Thrower)).toMatchObject([{ cause }]);
  });

  test('may not stop short of the floor', () => {
    const Shy = moving((piece, real) => piece.s4.vPosition < 18 && real());
    expect(headline(Shy)).toMatch(/refused, though the way was free/);
  });
});

describe('a new piece', () => {
  test('has four different cells', () => {
    class Heap extends T {
      constructor(board) {
        super(board);
        this.s1.moveBy(1, 0);
      }
    }
    expect(found(Heap)).toEqual(['constructor undefined']);
  });

  test('may appear beside a wall', () => {
    class AtWall extends library.I {
      constructor(board) {
        super(board);
        this.checkAndRotate();
        while (this.checkAndMoveToLeft());
      }
    }
    expect(checkPiece(AtWall)).toEqual([]);
  });
});

describe('the message', () => {
  test('shows the smallest board, and asks a question', () => {
    const Careless = mutant(L, 'checkAndMoveToLeft', 'up', (piece) =>
      piece.moveToLeftIfClear(piece.s2, piece.s3),
    );
    expect(checkPiece(Careless).map(({ message }) => message)).toEqual([
      `Mutant.checkAndMoveToLeft() moved into a fixed square (direction: up)

  before      expected    yours
  # 4 1       # 4 1       X 1 .
  . . 2       . . 2       . 2 .
  . . 3       . . 3       . 3 .

Which squares lead the way to the left when Mutant points up?`,
    ]);
  });

  test('shows only the fixed square that a timid piece was afraid of', () => {
    const Timid = mutant(
      T,
      'checkAndMoveToLeft',
      'left',
      (piece, real) => !piece.s3.fixedSquareUnder() && real(),
    );
    expect(checkPiece(Timid)[0].picture).toEqual([
      { title: 'before', rows: ['.123', '..4#'] },
      { title: 'expected', rows: ['123.', '.4.#'] },
      { title: 'yours', rows: ['.123', '..4#'] },
    ]);
  });
});
