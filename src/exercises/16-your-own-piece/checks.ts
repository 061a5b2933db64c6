import {
  Board,
  classicPieces,
  Game,
  MatrixTetrimino,
  Tetrimino,
} from 'falling-classes';
import type { Cell, PieceClass } from 'falling-classes';
import {
  afterTurns,
  checkMethods,
  draw,
  Examiner,
  fail,
  isSamePose,
  keepsContract,
  methods,
  moves,
  shapesOf,
  Trial,
} from 'falling-classes/checks';
import type {
  Check,
  Checks,
  Failure,
  Shape,
  Work,
} from 'falling-classes/checks';

const parentOf = (Piece: PieceClass): PieceClass =>
  Object.getPrototypeOf(Piece);

/** The class has a name of the student's choosing, and its mistake has not. */
function about(Piece: PieceClass, what: string): Failure {
  return { headline: `${Piece.name} ${what}`, mistake: `The piece ${what}` };
}

/** It may have any name. Of several, it is the last whole, direct subclass. */
function invented(work: Work): PieceClass {
  const all = (
    Object.values(work.exportsOf('MyPiece.ts')) as PieceClass[]
  ).filter((value) => value?.prototype instanceof Tetrimino);
  const isDirect = (Piece: PieceClass): boolean =>
    parentOf(Piece).prototype === Tetrimino.prototype &&
    methods.every((method) => method in Piece.prototype);
  const Piece = all.filter(isDirect).at(-1) ?? all.at(-1);
  if (!Piece)
    fail({
      headline: 'MyPiece.ts exports no subclass of Tetrimino',
      kind: 'missing',
    });
  const [violation] = checkMethods(Piece, []);
  return violation ? fail(violation) : Piece;
}

/** What it inherits from one of the game's own pieces earns nothing. */
function written(work: Work): PieceClass {
  const Piece = work.once(invented);
  const ready = [...classicPieces, MatrixTetrimino].find(
    (Ready) => Piece.prototype instanceof Ready,
  );
  if (!ready) return Piece;
  return fail({
    ...about(
      Piece,
      `gets its moves and its turn from the game's own ${ready.name}`,
    ),
    advice: 'Extend Tetrimino, and write the four methods yourself.',
  });
}

const shapes = (work: Work): Shape[] => shapesOf(work.once(invented));

/** The shape without the names of its squares. */
const outline = ({ rows }: Shape): string => rows.join().replace(/\d/g, '#');

/** The shapes that are not new, each in one of its directions. */
const taken = {
  "the game's own I": '####',
  "the game's own J": '###,..#',
  "the game's own L": '###,#..',
  "the game's own O": '##,##',
  "the game's own S": '.##,##.',
  "the game's own T": '###,.#.',
  "the game's own Z": '##.,.##',
  "exercise 3's Zigzag": '#.#.,.#.#',
  "exercise 5's Kite": '..#,##.,.#.',
  "exercise 6's Slash": '#...,.#..,..#.,...#',
};

function twinOf(shape: Shape): string | undefined {
  let rows = outline(shape).split(',');
  for (let turns = 0; turns < 4; turns++) {
    const twin = Object.entries(taken).find(([, each]) => each === rows.join());
    if (twin) return twin[0];
    const old = [...rows].reverse();
    rows = [...old[0]].map((_, h) => old.map((row) => row[h]).join(''));
  }
}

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

function isNew(work: Work): void {
  const Piece = work.once(invented);
  for (const shape of work.once(shapes)) {
    const picture = [{ title: shape.direction, rows: shape.rows }];
    const scene = { piece: Piece.name, direction: shape.direction };
    const twin = twinOf(shape);
    if (twin) {
      fail({
        ...about(Piece, `has the shape of ${twin}`),
        picture,
        scene,
        advice:
          'Which square could go somewhere else? It may touch the others only at a corner.',
      });
    }
    if (!isInOnePiece(shape)) {
      fail({
        ...about(Piece, 'falls apart'),
        picture,
        scene,
        advice: 'The four squares must hang together, by sides or corners.',
      });
    }
  }
  const { kind } = new Piece(new Board());
  if (typeof kind === 'string' && !/^([IJLOSTZ]?$|\.)/.test(kind)) return;
  fail({
    ...about(Piece, `needs a kind of its own, not '${kind}'`),
    advice: 'It is the letter given to super(...). I J L O S T Z are taken.',
  });
}

function turns(work: Work): void {
  const Piece = written(work);
  keepsContract(Piece, ['checkAndRotate']);
  const all = work.once(shapes);
  const picture = all.map(({ direction, rows }) => ({
    title: direction,
    rows,
  }));
  const scene = afterTurns(Piece.name, ['clockwise']);
  if (all.length === 1) {
    fail({
      ...about(Piece, 'never turns'),
      scene,
      advice: 'What does checkAndRotate do in open space?',
    });
  }
  if (new Set(all.map(outline)).size === 1) {
    fail({
      ...about(Piece, 'looks the same in every direction'),
      picture,
      scene,
      advice: 'A player should be able to see that it has turned.',
    });
  }
  if (new Set(all.map(({ direction }) => direction)).size === 1) {
    fail({
      ...about(Piece, 'turns, but its direction never changes'),
      picture,
      scene,
      advice: 'The moves rely on direction to know which squares lead.',
    });
  }
  if (all.map(({ direction }) => direction).join() === 'left,down,right,up') {
    fail({
      ...about(Piece, 'turns anticlockwise when it is asked to turn clockwise'),
      advice: 'Clockwise, the directions go left, up, right, down.',
    });
  }
  turnsBack(Piece);
}

function turnsBack(Piece: PieceClass): void {
  for (const { calls, pose } of new Examiner(Piece, Piece.name).routes) {
    const trial = new Trial(Piece, [...calls, ['checkAndRotate', 'clockwise']]);
    const { before, after } = trial.attempt([
      'checkAndRotate',
      'anticlockwise',
    ]);
    if (isSamePose(after, pose)) continue;
    fail({
      headline: `${Piece.name}.checkAndRotate('anticlockwise') does not undo a clockwise turn (direction: ${before.direction})`,
      mistake: 'An anticlockwise turn does not undo a clockwise one',
      picture: draw({
        before: before.cells,
        expected: pose.cells,
        yours: after.cells,
      }),
      advice: 'Does the method look at the turn that it is given?',
      scene: {
        piece: Piece.name,
        calls: [...calls, ['checkAndRotate']],
        key: ['checkAndRotate', 'anticlockwise'],
      },
    });
  }
}

function landsInAGame(work: Work): void {
  const Piece = written(work);
  const game = new Game({ pieces: [Piece] });
  const top = Math.min(...game.current.squares.map((s) => s.vPosition));
  if (Math.abs(top) > 4) {
    fail({
      ...about(Piece, `appears in row ${top}, and not at the top of the well`),
      advice: 'A cell is [column, row], and the top row is 0.',
    });
  }
  game.hardDrop();
  const rows = game.board.toRows();
  const count = rows.join('').replaceAll('.', '').length;
  if (count === 4 && /[^.]/.test(rows[Board.height - 1])) return;
  fail({
    ...about(Piece, 'does not lie on the floor after a hard drop'),
    advice: 'Game calls checkAndMoveDown until it returns false, then fall().',
  });
}

const movesAbout: Check = {
  name: 'it moves left, right and down in every direction',
  run: (work) => keepsContract(written(work), moves),
};

export default {
  playable: true,
  shapes: (work) => work.once(shapes),
  checks: [
    {
      name: 'it extends Tetrimino directly',
      run(work) {
        const Piece = work.once(invented);
        const parent = parentOf(Piece);
        if (parent.prototype === Tetrimino.prototype) return;
        fail({
          ...about(Piece, `extends ${parent.name}`),
          advice: 'Extend Tetrimino, and write the four methods yourself.',
        });
      },
    },
    { name: 'it has a shape and a kind of its own', run: isNew },
    { name: 'it turns through at least two directions', run: turns },
    movesAbout,
    { name: 'a game can play it', buildsOn: [movesAbout], run: landsInAGame },
  ],
} satisfies Checks;
