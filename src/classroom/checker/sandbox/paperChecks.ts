// The checks of generated predictions. They run code, and never see a key.
import type { Tetrimino } from '../../../pieces/Tetrimino';
import type { Prediction } from '../Course';
import { must } from './Work';
import type { Checks, Work } from './Work';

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
        `${'  '.repeat(call.depth + 1)}${call.name} returns ${call.result}`,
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
          withoutSpaces(mine) === withoutSpaces(truth),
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

function withoutSpaces(text: string): string {
  return text.replace(/\s/g, '');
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
