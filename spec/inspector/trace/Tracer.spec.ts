import { Board, Game, I, T } from '../../../src/index';
import { tracedCallText } from '../../../src/inspector/trace/Call';
import { Tracer } from '../../../src/inspector/trace/Tracer';

function trace(Piece, act) {
  const game = new Game({ pieces: [Piece] });
  const lines: string[] = [];
  const list = (call, indent = '') => {
    const { on, outcome, relations } = call;
    const text = tracedCallText(call);
    lines.push(
      indent + [text, on, outcome, ...relations].filter(Boolean).join(' '),
    );
    for (const child of call.children) list(child, `${indent} `);
  };
  const tracer = new Tracer({
    game: () => game,
    onCall: (root) => () => list(root),
  });
  [game, game.current, game.current.s1].forEach((object) =>
    tracer.watch(object),
  );
  try {
    act(game);
  } finally {
    tracer.stop();
  }
  return lines;
}

it('names the class whose code ran, from the command down', () => {
  expect(trace(T, (game) => game.moveLeft()).slice(0, 6)).toEqual([
    'Game.moveLeft() true own',
    ' T.checkAndMoveToLeft() true own',
    '  Tetrimino.moveToLeftIfClear(s1, s4) true inherited',
    '   Square.fixedSquareOnLeft() s1 false own',
    '   Square.fixedSquareOnLeft() s4 false own',
    '   Tetrimino.moveToLeft() inherited',
  ]);
});

it('tells an override from the method that it reaches through super', () => {
  class Shy extends I {
    override checkAndMoveDown() {
      return super.checkAndMoveDown();
    }
  }
  class Shyer extends Shy {}
  const down = (game) => game.current.checkAndMoveDown();
  expect(trace(Shy, down).slice(0, 2)).toEqual([
    'Shy.checkAndMoveDown() true overriding',
    ' I.checkAndMoveDown() true super',
  ]);
  expect(trace(Shyer, down)[0]).toBe(
    'Shy.checkAndMoveDown() true inherited overriding',
  );
});

it('records a throw, and lets it through', () => {
  class Faulty extends T {
    override checkAndRotate = () => {
      throw new Error('No');
    };
  }
  const lines = trace(Faulty, (game) =>
    expect(() => game.rotate()).toThrow('No'),
  );
  expect(lines[1]).toBe(
    " Faulty.checkAndRotate('clockwise') threw Error: No overriding",
  );
});

it('puts every method back when it stops', () => {
  const methods = () => Object.getOwnPropertyDescriptors(T.prototype);
  const before = methods();
  const piece = new T(new Board());
  const tracer = new Tracer({ game: () => new Game(), onCall() {} });
  tracer.watch(piece);
  tracer.watch(piece);
  expect(methods()).not.toEqual(before);
  tracer.stop();
  expect(methods()).toEqual(before);
});

it('leaves a class alone, where an object was meant', () => {
  const { call } = Function.prototype;
  new Tracer({ game: () => new Game(), onCall() {} }).watch(T);
  expect(Function.prototype.call).toBe(call);
});

it('leaves alone what an object inherits from Map, or only refers to', () => {
  const double = (n) => 2 * n;
  class Table extends Map {
    rule = double;
    Piece = T;
    total() {}
  }
  const [table, { get }, { total }] = [
    new Table(),
    Map.prototype,
    Table.prototype,
  ];
  new Tracer({ game: () => new Game(), onCall() {} }).watch(table);
  expect([table.get, table.rule, table.Piece]).toEqual([get, double, T]);
  expect(table.total).not.toBe(total);
});
