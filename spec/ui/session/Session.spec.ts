import { T, Z } from '../../../src/index';
import { HeldMoves } from '../../../src/ui/input/HeldMoves';
import { bestScoresShape } from '../../../src/ui/session/bestScores';
import { modes } from '../../../src/ui/session/modes';
import { Session } from '../../../src/ui/session/Session';
import {
  defaultSettings,
  settingsShape,
} from '../../../src/ui/settings/settings';
import { StoredValue } from '../../../src/ui/StoredValue';

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

const wait = (milliseconds) => jest.advanceTimersByTime(milliseconds);

function start({ mode = 'classic', settings = {}, studentPieces = [] } = {}) {
  const nowhere = () => ({ getItem: () => null, setItem() {} }) as never;
  const store = (value, shape) =>
    new StoredValue('x', value, shape, () => {}, nowhere);
  const warn = jest.fn();
  const session = new Session(
    modes,
    { mode, seed: 3 },
    store({ ...defaultSettings, ...settings }, settingsShape),
    store({}, bestScoresShape),
    { pieces: studentPieces },
    warn,
  );
  const held = new HeldMoves(session);
  const controls = {
    press: (key, move) => (held.hold(key, move), session.play(move)),
    release: (key) => held.release(key),
  };
  // So that these specs do not depend on what is in the bag.
  if (studentPieces.length === 0)
    session.game.current = new Z(session.game.board);
  session.proceed();
  const { s1 } = session.game.current;
  const [left, top] = [s1.hPosition, s1.vPosition];
  const moved = () => [s1.hPosition - left, s1.vPosition - top];
  return { session, controls, moved, warn };
}

describe('a held key', () => {
  it('acts at once, after 167 ms, and then every 33 ms', () => {
    const { controls, moved } = start();
    controls.press('key', 'down');
    const rows = [0, 166, 1, 32, 1, 330].map(
      (time) => (wait(time), moved()[1]),
    );
    expect(rows).toEqual([1, 1, 2, 2, 3, 13]);
  });

  it('gives way to a later opposite key, and takes over again', () => {
    const { controls, moved } = start();
    controls.press('a', 'left');
    controls.press('d', 'right');
    wait(200);
    expect(moved()[0]).toBe(2);
    controls.release('d');
    wait(200);
    expect(moved()[0]).toBe(0);
  });

  it('goes all the way at once if the interval is 0', () => {
    const { controls, moved } = start({ settings: { repeatInterval: 0 } });
    controls.press('d', 'right');
    wait(167);
    expect(moved()[0]).toBe(4);
  });

  it.each(['drop', 'clockwise'] as const)('never repeats %s', (move) => {
    const { session, controls } = start();
    const spy = jest.spyOn(session, 'run');
    controls.press('key', move);
    wait(900);
    expect(spy).toHaveBeenCalledTimes(1);
  });
});

it('has no timer while paused, no stuck key, and no time to catch up', () => {
  const { session, controls, moved } = start();
  controls.press('s', 'down');
  session.pause();
  expect(jest.getTimerCount()).toBe(0);
  wait(60_000);
  session.proceed();
  wait(999);
  expect(moved()).toEqual([0, 1]);
  wait(1);
  expect(moved()).toEqual([0, 2]);
});

it('starts afresh however often it is restarted', () => {
  const { session, controls } = start({ mode: 'modern' });
  const kinds = () => session.game.next.map((piece) => piece.kind);
  const firstBag = kinds();
  session.game.lines = 20;
  session.play('hold');
  for (let restart = 0; restart < 5; restart++) {
    session.reset();
    session.proceed();
  }
  const { s1 } = session.game.current;
  const [h, v] = [s1.hPosition, s1.vPosition];
  controls.press('a', 'left');
  controls.release('a');
  wait(3500);
  expect([s1.hPosition, s1.vPosition]).toEqual([h - 1, v + 3]);
  expect([kinds(), session.match.modern?.held]).toEqual([firstBag, null]);
});

it('reports which rows a piece cleared', () => {
  const { session } = start({ studentPieces: [T] as never });
  for (const h of [0, 1, 2, 6, 7, 8, 9]) session.game.board.fix(h, 18, '#');
  const listener = jest.fn();
  session.onChange(listener);
  session.play('drop');
  expect(listener.mock.calls[0][0]).toMatchObject({ locked: true, rows: [18] });
});

describe('a best score', () => {
  const lose = (session) => {
    while (session.play('drop'));
  };

  it('is kept for each mode', () => {
    const { session } = start();
    lose(session);
    expect(session.scores.value).toEqual({ classic: session.game.score });
    expect(session.isNewBest).toBe(true);
  });

  it('is kept before the game ends', () => {
    const { session } = start();
    session.play('drop');
    expect(session.scores.value).toEqual({ classic: 36 });
  });

  it('is not set by a game that was ever in step mode, but by the next', () => {
    const { session } = start();
    session.setGravity(false);
    session.setGravity(true);
    lose(session);
    session.proceed();
    expect(session.scores.value).toEqual({});
    lose(session);
    expect(session.scores.value.classic).toBeGreaterThan(0);
  });
});

it('shows what a piece throws, and plays again', () => {
  class Faulty extends T {
    override checkAndRotate(): boolean {
      throw new Error('No turning');
    }
  }
  const log = jest.spyOn(console, 'error').mockImplementation(() => {});
  const { session } = start({ studentPieces: [Faulty] as never });
  session.play('clockwise');
  log.mockRestore();
  expect([session.screen, session.fault]).toEqual([
    'fault',
    'Error: No turning',
  ]);
  session.proceed();
  expect(session.screen).toBe('playing');
});

it.each([T, null, undefined, 'T', {}])('refuses %p as the piece', (value) => {
  const { session, warn } = start();
  const { current } = session.game;
  session.game.current = value as never;
  expect(session.play('left')).toBe(true);
  expect(session.game.current).toBe(current);
  expect(warn.mock.calls).toEqual([[expect.stringContaining('needs new')]]);
});
