// The goals about the reader's tests. A test is judged by what it would catch:
// each check breaks the project in one way, and some test must then fail.
// It breaks each new object and not its class, as a method may be an arrow
// function in a field.
import type { Board } from '../../../../board/Board';
import type { Turn } from '../../../../pieces/Direction';
import type { PieceClass, Tetrimino } from '../../../../pieces/Tetrimino';
import { newBoard } from './boardChecks';
import type { ExportName, RunChecks, RunningProject } from './RunningProject';
import { demand, Unmet } from './Unmet';

/** Spoils one new piece. */
type Flaw = (piece: Tetrimino) => void;

const mostIdleCalls = 2000;

export const testChecks: RunChecks = {
  'tests-pass'(project) {
    project.instancesOf('Board', (board) => (board.clearLines = doNothing()));
    demandCaught(project, 'Board', 'clearLines did nothing');
  },

  'tests-frozen'(project) {
    for (const name of ['I', 'O'] as const) {
      const fresh = project.afresh();
      fresh.instancesOf(name, neverFreezes);
      demandCaught(fresh, name, `a frozen ${name} could still move`);
    }
  },

  'tests-any-blocked'(project) {
    addPiece(project, 'classicPieces', blindPiece(project));
    const fault = 'a new piece in classicPieces moved into fixed squares';
    demandCaught(project, 'classicPieces', fault);
  },

  'tests-any-four-turns'(project) {
    addFlawed(project, (piece) => {
      const rotate = piece.checkAndRotate.bind(piece);
      piece.checkAndRotate = (turn) => rotate(turn) && piece.checkAndMoveDown();
    });
    const fault = 'a new piece in classicPieces sank a row with each turn';
    demandCaught(project, 'classicPieces', fault);
  },

  'tests-any-frozen'(project) {
    addFlawed(project, neverFreezes);
    const fault = 'a new piece in classicPieces could move when frozen';
    demandCaught(project, 'classicPieces', fault);
  },

  'tests-undo-turn'(project) {
    addFlawed(project, (piece) => {
      const rotate = piece.checkAndRotate.bind(piece);
      piece.checkAndRotate = (turn?: Turn) =>
        turn !== 'anticlockwise' && rotate(turn);
    });
    const fault = 'a new piece in classicPieces never turned anticlockwise';
    demandCaught(project, 'classicPieces', fault);
  },

  'tests-drought'(project) {
    const pieces = project.get('classicPieces');
    let count = 0;
    project.instancesOf('EqualOddsRandomizer', (randomizer) => {
      randomizer.next = () => pieces[count++ % pieces.length];
    });
    const fault = 'EqualOddsRandomizer went round its list in order';
    demandCaught(project, 'EqualOddsRandomizer', fault);
  },

  'tests-bag'(project) {
    const pieces = project.get('classicPieces');
    project.instancesOf('BagRandomizer', (bag) => {
      bag.next = () => pieces[Math.floor(Math.random() * pieces.length)];
    });
    demandCaught(project, 'BagRandomizer', 'the bag dealt with equal odds');
  },

  'tests-tick'(project) {
    project.instancesOf('Game', (game) => (game.tick = doNothing()));
    demandCaught(project, 'Game', 'tick did nothing');
  },

  'tests-hard-drop'(project) {
    project.instancesOf('Game', (game) => (game.hardDrop = doNothing()));
    demandCaught(project, 'Game', 'hardDrop did nothing');
  },

  'tests-game-over'(project) {
    project.instancesOf('Game', (game) => {
      game.resume = () => (game.status = 'playing');
    });
    demandCaught(project, 'Game', 'resume restarted a game that is over');
  },

  'tests-score'(project) {
    project.instancesOf('Game', (game) => {
      const { hardDrop } = game;
      game.hardDrop = () => {
        hardDrop.call(game);
        game.score = 0;
      };
    });
    demandCaught(project, 'Game', 'a hard drop scored nothing');
  },

  'tests-combo'(project) {
    project.replace('ComboGame', project.get('Game'));
    demandCaught(project, 'ComboGame', 'a ComboGame paid no bonus');
  },

  'tests-grid'(project) {
    project.replace('turned', (cell) => cell);
    demandCaught(project, 'turned', 'turned left every cell where it was');
  },

  'tests-shapes'(project) {
    addPiece(project, 'shapes', blindPiece(project));
    const fault = 'a new piece in shapes moved into fixed squares';
    demandCaught(project, 'shapes', fault);
  },
};

/** A test that calls it until something happens would hang. This fails it. */
function doNothing(): () => number {
  let calls = 0;
  return () => {
    if (++calls > mostIdleCalls) throw new Error('This would never end.');
    return 0;
  };
}

function neverFreezes(piece: Tetrimino): void {
  piece.freeze = doNothing();
}

/** A kind of I that lands on its board, but sees no fixed square there. */
function blindPiece(project: RunningProject): PieceClass {
  const I: new (board: Board) => object = project.get('I');
  class Blind extends I {
    constructor(board: Board) {
      const empty = newBoard(project);
      empty.fix = (...given) => board.fix(...given);
      super(empty);
    }
  }
  return Blind as PieceClass;
}

/** Adds a kind of I with that flaw. */
function addFlawed(project: RunningProject, flaw: Flaw): void {
  const I: new (board: Board) => object = project.get('I');
  class Flawed extends I {
    constructor(board: Board) {
      super(board);
      flaw(Object(this));
    }
  }
  addPiece(project, 'classicPieces', Flawed as PieceClass);
}

function addPiece(
  project: RunningProject,
  list: 'classicPieces' | 'shapes',
  Piece: PieceClass,
): void {
  project.replace(list, [...project.get(list), Piece]);
}

/** Some test that passes as things stand must fail in the broken project. */
function demandCaught(
  project: RunningProject,
  broken: ExportName,
  fault: string,
): void {
  const { failingTests } = project.host;
  const specs = project.specsUsing(broken);
  // Backwards, since the tests of the last piece in a list come last.
  const isCaught = specs
    .filter((spec) => !failingTests.includes(spec))
    .reverse()
    .some((spec) =>
      project
        .testsIn(spec)
        .reverse()
        .some(({ name, run }) => !failingTests.includes(name) && fails(run)),
    );
  demand(specs.length > 0, `No test in spec uses ${broken} yet.`);
  if (isCaught) return;
  throw new Unmet(`If ${fault}, no test that passes now would fail.`);
}

function fails(test: () => void): boolean {
  try {
    test();
    return false;
  } catch {
    return true;
  }
}
