import fc from 'fast-check';
import { T } from '../../../src/index';
import { callOf } from '../../../src/inspector/stepMode/keys';
import { Memento } from '../../../src/inspector/stepMode/Memento';
import { startGame } from '../../../src/ui/session/Mode';
import { modes } from '../../../src/ui/session/modes';

class Counting extends T {
  static made = 0;
  visited = new Set();
  turns = new Map();
  trail = [];
  number = Counting.made++;

  override moveDown() {
    super.moveDown();
    this.visited.add(this.s1.vPosition);
    this.turns.set(this.direction, this.trail.push(this.number));
    this['late'] = true;
  }
}

const stateOf = (game) =>
  JSON.stringify([game, Counting.made], (_, value) => {
    if (value instanceof Set || value instanceof Map) return [...value];
    return value?.fixedCells?.() ?? value;
  });

it.each(['classic', 'matrix', 'modern'] as const)(
  'takes any moves of %s back, so that they go the same way again',
  (mode) => {
    const key = fc.constantFrom('left', 'clockwise', 'down', 'drop', 'hold');
    const keys = fc.array(key, { maxLength: 25 });
    const holds = fc.property(fc.nat(), keys, keys, (seed, first, then) => {
      const game = startGame(modes[mode], seed, 1, [
        Counting,
        Counting,
        Counting,
      ]);
      for (const h of [0, 1, 2, 3, 5, 6, 7, 8, 9]) game.board.fix(h, 19, 'x');
      const press = (keys) => {
        for (const key of keys) callOf(key, game)?.();
        return stateOf(game);
      };
      const before = press(first);
      const memento = new Memento(game);
      const after = press(then);
      expect(memento.hasChanged()).toBe(after !== before);
      memento.restore();
      expect([stateOf(game), memento.hasChanged()]).toEqual([before, false]);
      expect(press(then)).toBe(after);
    });
    fc.assert(holds, { seed: 16, numRuns: 40 });
  },
);
