import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { indexSources } from '../../../src/classroom/checker/play/sourceIndex';
import * as library from '../../../src/index';
import { PieceClasses } from '../../../src/inspector/stepMode/PieceClasses';
import { callOf } from '../../../src/inspector/stepMode/keys';
import { allCalls, tracedCallText } from '../../../src/inspector/trace/Call';
import { Sources } from '../../../src/inspector/trace/Sources';
import { Tracer } from '../../../src/inspector/trace/Tracer';
import { root } from '../../../src/classroom/build/root';

// A piece that a reader adds need only keep the contract.
jest.mock('../../../src/pieces/classicPieces', () => ({
  classicPieces: jest.requireActual(
    '../../../src/classroom/checker/sevenPieces',
  ).sevenPieces,
}));

const files = ['board', 'pieces', 'game', 'variants'].flatMap((folder) =>
  readdirSync(join(root, 'src', folder)).map((name) => [
    name,
    readFileSync(join(root, 'src', folder, name), 'utf8'),
  ]),
);
const pieces = [...new PieceClasses([]).classes];
const { Board, Square, ModernGame } = library;
const sources = new Sources(indexSources(Object.fromEntries(files)), {
  pieces: [],
});
for (const { prototype } of [
  Board,
  Square,
  ModernGame,
  ...pieces.map(([, Piece]) => Piece),
]) {
  sources.addBuilt(prototype);
}

function callsOf(Piece, keys) {
  const game = new ModernGame({ pieces: [Piece] });
  const roots = [];
  const tracer = new Tracer({
    game: () => game,
    onCall: (root) => void roots.push(root),
  });
  for (const it of [game, game.board, game.current, game.current.s1]) {
    tracer.watch(it);
  }
  for (const key of keys.split(' ')) callOf(key, game)();
  tracer.stop();
  return roots.flatMap(allCalls);
}

it.each(pieces)('never has two lines to choose from for %s', (_, Piece) => {
  const keys = `${'left right down clockwise '.repeat(4)}hold drop game.tick(999)`;
  for (const call of callsOf(Piece, keys)) {
    const made = sources.linesThatMade(call).length;
    // A T-spin is judged by a plain function, which has no listing.
    const isSpin = call.name === 'isFree' && call.parent.name === 'rotate';
    const wanted = call.parent && !isSpin ? 1 : 0;
    if (made !== wanted)
      throw new Error(`${made} lines for ${tracedCallText(call)}`);
    expect(sources.runningLines(call)).toHaveLength(1);
  }
});

it('marks the case that ran, and the first line of a method with no calls', () => {
  const marked = callsOf(library.T, 'checkAndRotate checkAndMoveToLeft').map(
    (call) =>
      sources.listingOf(call).lines[sources.runningLines(call)[0]].trim(),
  );
  expect(marked).toContain('return this.moveToLeftIfClear(s1, s3, s4);');
  expect(marked.at(-1)).toBe('this.hPosition += right;');
});
