// The checks of generated exercises. They run code, and never see a key.
import type { Direction } from '../../../pieces/Direction';
import type { Tetrimino } from '../../../pieces/Tetrimino';
import { behavesAsSolution } from '../comparison/compared';
import type { PieceMethod } from '../../../contract/Trial';
import type { Prediction } from '../Course';
import { namesOnlyLeading, pieceClass } from './expect';
import { must } from './Work';
import type { Check, Checks, Work } from './Work';

/**
 * A share for each direction. Naming all four squares would make any shape
 * move, so a move that merely works earns only one share more.
 */
export function directionChecks(
  piece: string,
  method: PieceMethod,
  directions: Direction[],
): Check[] {
  const member = `${piece}.${method}`;
  if (method === 'checkAndRotate') {
    return directions.map((direction) => ({
      name: `it turns when it points ${direction}`,
      run: (work) => behavesAsSolution(work, member, direction),
    }));
  }
  return [
    ...directions.map((direction) => ({
      name: `it names the leading squares when it points ${direction}`,
      run(work: Work) {
        behavesAsSolution(work, member, direction);
        namesOnlyLeading(pieceClass(work, piece), method, direction);
      },
    })),
    {
      name: 'the move works in every direction',
      run: (work) => behavesAsSolution(work, member),
    },
  ];
}

interface TracedPrediction extends Prediction {
  asks: 'calls' | 'result';
  /** The key, as code. */
  evaluate(): unknown;
}

/** One method as it ran. */
interface TracedCall {
  name: string;
  depth: number;
  result?: unknown;
}

/** Each stands alone. `piece` is of the lowest of the classes asked about. */
export function tracedPredictions(
  piece: Tetrimino,
  questions: TracedPrediction[],
): Checks {
  const calls = watch(piece);
  const truths = questions.map((question) => {
    const result = question.evaluate();
    const made = calls.splice(0);
    const names = made.map(({ name }) => name).join(', ');
    const truth = question.asks === 'calls' ? names : String(result);
    return { ...question, result, made, truth };
  });
  const chosen = (work: Work, key: string): string =>
    String(
      work.get<Record<string, unknown>>('predictions.ts', 'predictions')[key] ??
        '?',
    );
  const trace = truths.map(({ key, result, made }) => {
    const lines = made.map(
      (call) =>
        `${'  '.repeat(call.depth + 1)}${call.name} gives ${call.result}`,
    );
    return [`${key} is ${result}`, ...lines].join('\n');
  });
  return {
    predictions: questions,
    checks: truths.map(({ key, truth, made }) => ({
      name: key,
      run(work) {
        const mine = chosen(work, key);
        must(mine !== '?', `${key} has no prediction yet`);
        must(
          mine === truth,
          `${key}: it is not ${mine}`,
          made.length > 0
            ? 'Which class made the object?'
            : 'In which order do the constructors finish?',
        );
      },
    })),
    reveal: (work) =>
      questions.every(({ key }) => chosen(work, key) !== '?')
        ? trace.join('\n')
        : undefined,
  };
}

/** From now on, notes each call of a method that is not the game's own. */
function watch(piece: Tetrimino): TracedCall[] {
  const calls: TracedCall[] = [];
  let depth = 0;
  let holder = Object.getPrototypeOf(piece);
  // The game's classes are frozen.
  for (; !Object.isFrozen(holder); holder = Object.getPrototypeOf(holder)) {
    const owner = holder.constructor.name;
    for (const method of Object.getOwnPropertyNames(holder)) {
      if (method === 'constructor') continue;
      const real = holder[method];
      holder[method] = function (): unknown {
        const call: TracedCall = { name: `${owner}.${method}`, depth: depth++ };
        calls.push(call);
        call.result = real.call(this);
        depth--;
        return call.result;
      };
    }
  }
  return calls;
}
