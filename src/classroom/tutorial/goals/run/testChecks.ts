// The goals about the reader's tests. A test is judged by what it would catch:
// each check breaks the project in one way, and some test must then fail.
import type { Board } from '../../../../board/Board';
import type { Game } from '../../../../game/Game';
import type { Turn } from '../../../../pieces/Direction';
import type { PieceClass, Tetrimino } from '../../../../pieces/Tetrimino';
import type { ExportName, RunChecks, RunningProject } from './RunningProject';
import { demand, having, Unmet } from './Unmet';

/** Spoils one new piece. */
type Flaw = (piece: Tetrimino, board: Board) => void;

const ignoresSquares: Flaw = (_, board) => (board.fix = () => {});

export const testChecks: RunChecks = {
  'tests-pass'(project) {
    const { prototype } = project.get('Board');
    prototype.clearLines = () => 0;
    demandCaught(project, 'Board', 'clearLines did nothing');
  },

  'tests-frozen'(project) {
    for (const name of ['I', 'O'] as const) {
      const fresh = project.afresh();
      fresh.get(name).prototype.freeze = () => {};
      demandCaught(fresh, name, `a frozen ${name} could still move`);
    }
  },

  'tests-any-blocked'(project) {
    addFlawed(project, 'classicPieces', ignoresSquares);
    const fault = 'a new piece in classicPieces moved into fixed squares';
    demandCaught(project, 'classicPieces', fault);
  },

  'tests-any-four-turns'(project) {
    addFlawed(project, 'classicPieces', (piece) => {
      const rotate = piece.checkAndRotate.bind(piece);
      piece.checkAndRotate = (turn) => rotate(turn) && piece.checkAndMoveDown();
    });
    const fault = 'a new piece in classicPieces sank a row with each turn';
    demandCaught(project, 'classicPieces', fault);
  },

  'tests-any-frozen'(project) {
    addFlawed(project, 'classicPieces', (piece) => (piece.freeze = () => {}));
    const fault = 'a new piece in classicPieces could move when frozen';
    demandCaught(project, 'classicPieces', fault);
  },

  'tests-undo-turn'(project) {
    addFlawed(project, 'classicPieces', (piece) => {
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
    const { prototype } = project.get('EqualOddsRandomizer');
    prototype.next = () => pieces[count++ % pieces.length];
    const fault = 'EqualOddsRandomizer went round its list in order';
    demandCaught(project, 'EqualOddsRandomizer', fault);
  },

  'tests-bag'(project) {
    const pieces = project.get('classicPieces');
    const { prototype } = project.get('BagRandomizer');
    prototype.next = () => pieces[Math.floor(Math.random() * pieces.length)];
    demandCaught(project, 'BagRandomizer', 'the bag dealt with equal odds');
  },

  'tests-tick'(project) {
    gamePrototype(project, 'tick').tick = () => {};
    demandCaught(project, 'Game', 'tick did nothing');
  },

  'tests-hard-drop'(project) {
    gamePrototype(project, 'hardDrop').hardDrop = () => {};
    demandCaught(project, 'Game', 'hardDrop did nothing');
  },

  'tests-game-over'(project) {
    gamePrototype(project, 'resume').resume = function () {
      this.status = 'playing';
    };
    demandCaught(project, 'Game', 'resume restarted a game that is over');
  },

  'tests-score'(project) {
    const prototype = gamePrototype(project, 'hardDrop');
    const { hardDrop } = prototype;
    prototype.hardDrop = function () {
      hardDrop.call(this);
      this.score = 0;
    };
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
    addFlawed(project, 'shapes', ignoresSquares);
    const fault = 'a new piece in shapes moved into fixed squares';
    demandCaught(project, 'shapes', fault);
  },
};

function gamePrototype(project: RunningProject, method: keyof Game): Game {
  return having('Game', project.get('Game').prototype, method);
}

/** Adds a kind of I to the end of a list of pieces. */
function addFlawed(
  project: RunningProject,
  list: 'classicPieces' | 'shapes',
  flaw: Flaw,
): void {
  const I: new (board: Board) => object = project.get('I');
  class Flawed extends I {
    constructor(board: Board) {
      super(board);
      flaw(Object(this), board);
    }
  }
  project.replace(list, [...project.get(list), Flawed as PieceClass]);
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
