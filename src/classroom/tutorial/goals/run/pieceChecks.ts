// The goals of the pieces.
import { newBoard } from './boardChecks';
import { PieceTrials } from './PieceTrials';
import type { PieceName, RunChecks, RunningProject } from './RunningProject';
import { demand } from './Unmet';

const everyDirection = [0, 1, 2, 3];

export const pieceChecks: RunChecks = {
  'i-shape': (project) => trialsOf(project, 'I').checkShape('I'),
  'i-moves': (project) => trialsOf(project, 'I').checkMoves([0]),
  'i-lands': (project) => trialsOf(project, 'I').checkLanding(),
  'i-turns': (project) =>
    trialsOf(project, 'I').checkTurns(project.has('directionAfter')),
  'i-turn-blocked': (project) => trialsOf(project, 'I').checkBlockedTurns(),
  'i-moves-upright': (project) => trialsOf(project, 'I').checkMoves([1, 2, 3]),

  'o-piece'(project) {
    const trials = trialsOf(project, 'O');
    trials.checkShape('O');
    trials.checkNeverTurns();
    trials.checkMoves(everyDirection);
    trials.checkLanding();
  },

  'i-frozen': (project) => trialsOf(project, 'I').checkFrozen(),
  'o-frozen': (project) => trialsOf(project, 'O').checkFrozen(),
  'i-extends': (project) => demandSubclass(project, 'I'),
  'o-extends': (project) => demandSubclass(project, 'O'),

  'list-of-pieces': (project) => demandListed(project, 'I', 'O'),

  't-shape'(project) {
    demandSubclass(project, 'T');
    trialsOf(project, 'T').checkShape('T');
  },
  't-moves': (project) => trialsOf(project, 'T').checkMoves(everyDirection),
  't-turns': (project) => checkTurning(project, 'T'),
  't-listed': (project) => demandListed(project, 'T'),

  'j-moves': (project) => checkMoving(project, 'J'),
  'j-turns': (project) => checkTurning(project, 'J'),
  'l-moves': (project) => checkMoving(project, 'L'),
  'l-turns': (project) => checkTurning(project, 'L'),
  'j-l-listed': (project) => demandListed(project, 'J', 'L'),

  's-moves': (project) => checkMoving(project, 'S'),
  's-turns': (project) => checkTurning(project, 'S'),
  'z-moves': (project) => checkMoving(project, 'Z'),
  'z-turns': (project) => checkTurning(project, 'Z'),
  's-z-listed': (project) => demandListed(project, 'S', 'Z'),
};

function trialsOf(project: RunningProject, name: PieceName): PieceTrials {
  return new PieceTrials(project, name, project.get(name));
}

function demandSubclass(project: RunningProject, name: PieceName): void {
  const piece = new (project.get(name))(newBoard(project));
  demand(
    piece instanceof project.get('Tetrimino'),
    `${name} does not extend Tetrimino.`,
    [name],
  );
}

function demandListed(project: RunningProject, ...names: PieceName[]): void {
  for (const name of names) {
    const isListed = project.get('classicPieces').includes(project.get(name));
    demand(isListed, `${name} is not in classicPieces.`);
  }
}

function checkMoving(project: RunningProject, name: PieceName): void {
  demandSubclass(project, name);
  trialsOf(project, name).checkShape(name);
  trialsOf(project, name).checkMoves(everyDirection);
}

function checkTurning(project: RunningProject, name: PieceName): void {
  trialsOf(project, name).checkTurns();
  trialsOf(project, name).checkBlockedTurns('clockwise');
  trialsOf(project, name).checkBlockedTurns('anticlockwise');
}
