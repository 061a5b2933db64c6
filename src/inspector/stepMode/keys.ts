// A call as it is written in a link: `left`, `fall` or `game.tick(1000)`.
import type { Game } from '../../game/Game';
import type { Move } from '../../ui/input/actions';
import type { Call } from '../trace/Call';

/** The call that each play key makes, and the one that reaches the piece. */
const moves = {
  left: ['game.moveLeft', 'checkAndMoveToLeft'],
  right: ['game.moveRight', 'checkAndMoveToRight'],
  down: ['game.softDrop', 'checkAndMoveDown'],
  clockwise: ['game.rotate("clockwise")', 'checkAndRotate("clockwise")'],
  anticlockwise: [
    'game.rotate("anticlockwise")',
    'checkAndRotate("anticlockwise")',
  ],
  drop: ['game.hardDrop'],
  hold: ['game.hold'],
} satisfies Partial<Record<Move, string[]>>;

type LinkMove = keyof typeof moves;

/** The play key that would make this call, if one would. */
export function moveFor(key: string): LinkMove | undefined {
  const names = Object.keys(moves) as LinkMove[];
  return names.find((move) => move === key || moves[move].includes(key));
}

/** What a link may call. A method with nothing in front is the piece's. */
function receivers(game: Game): Map<string, object> {
  const { board, current } = game;
  return new Map<string, object>([
    ['', current],
    ['game.', game],
    ['board.', board],
    ...current.squares.map((s, i): [string, object] => [`s${i + 1}.`, s]),
  ]);
}

/** Nothing, if a link cannot make this call again. */
export function keyOf(
  { receiver, name, args }: Call,
  game: Game,
): string | undefined {
  const found = [...receivers(game)].find(([, it]) => it === receiver);
  const isPlain = (arg: unknown): boolean =>
    Array.isArray(arg)
      ? arg.every(isPlain)
      : /string|number|boolean/.test(typeof arg);
  if (!found || !isPlain(args)) return;
  const list = JSON.stringify(args).slice(1, -1);
  const key = `${found[0]}${name}${list && `(${list})`}`;
  const move = moveFor(key);
  return move && moves[move][0] === key ? move : key;
}

/** The call that a key stands for, ready to make. Nothing, if there is none. */
export function callOf(key: string, game: Game): (() => unknown) | undefined {
  const text = moveFor(key) === key ? moves[key as LinkMove][0] : key;
  const [, owner = '', name = '', list = ''] =
    /^(\w+\.)?([^().]+)(?:\((.*)\))?$/s.exec(text) ?? [];
  const receiver = receivers(game).get(owner);
  const method = receiver && Reflect.get(receiver, name);
  if (typeof method !== 'function' || name in Object.prototype) return;
  try {
    const args: unknown[] = JSON.parse(`[${list}]`);
    return () => method.apply(receiver, args);
  } catch {
    return undefined;
  }
}
