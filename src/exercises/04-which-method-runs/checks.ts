import { Board, O, T } from 'falling-classes';
import type { Tetrimino } from 'falling-classes';
import { predictionChecks, supplierOf } from 'falling-classes/checks';
import type { Work } from 'falling-classes/checks';

interface Call {
  supplier?: string;
  method: string;
  depth: number;
}

class Sticky extends T {
  override canFall(): boolean {
    return false;
  }
}

const watched = ['checkAndRotate', 'canFall', 'fall', 'freeze', 'moveDown'];

/** Makes the call on a new piece, and notes every method that it reaches. */
function record(piece: Tetrimino, method: string): Call[] {
  const calls: Call[] = [];
  let depth = 0;
  for (const name of watched) {
    const supplier = supplierOf(piece, name);
    const real = Reflect.get(piece, name);
    Reflect.set(piece, name, () => {
      calls.push({ supplier, method: name, depth: depth++ });
      const result = real.call(piece);
      depth--;
      return result;
    });
  }
  Reflect.get(piece, method)();
  return calls;
}

// Casts and declared types leave no trace in a running program.
function recordings(): Record<string, Call[]> {
  const board = new Board();
  return {
    'pieces[0].checkAndRotate()': record(new O(board), 'checkAndRotate'),
    'pieces[2].checkAndRotate()': record(new Sticky(board), 'checkAndRotate'),
    'pieces[2].canFall()': record(new Sticky(board), 'canFall'),
    '(sticky as T).canFall()': record(new Sticky(board), 'canFall'),
    '(plain as Sticky).canFall()': record(new T(board), 'canFall'),
    'sticky.fall()': record(new Sticky(board), 'fall'),
  };
}

/** Who runs first in each recording whose call begins like this. */
function firstIn(work: Work, start: string): Record<string, unknown> {
  return Object.fromEntries(
    Object.entries(work.once(recordings))
      .filter(([call]) => call.startsWith(start))
      .map(([call, [first]]) => [call, first.supplier]),
  );
}

export default predictionChecks({
  questions: [
    'pieces[0].checkAndRotate()',
    'pieces[2].checkAndRotate()',
    'pieces[2].canFall()',
    '(sticky as T).canFall()',
    '(plain as Sticky).canFall()',
    'sticky.fall()',
    'this.canFall() inside sticky.fall()',
  ].map((key) => ({
    key,
    question: 'For each call, whose code runs?',
    choices: ['Tetrimino', 'O', 'T', 'Sticky'],
  })),
  groups: {
    'calls through a Tetrimino[]': (work) => firstIn(work, 'pieces'),
    'calls through a cast': (work) => firstIn(work, '('),
    'a call on this': (work) => ({
      ...firstIn(work, 'sticky'),
      'this.canFall() inside sticky.fall()':
        work.once(recordings)['sticky.fall()'][1]?.supplier,
    }),
  },
  trace: (work) =>
    Object.entries(work.once(recordings))
      .flatMap(([call, calls]) =>
        calls.map(({ supplier, method, depth }) =>
          depth === 0
            ? `${call.padEnd(29)}runs ${supplier}.${method}`
            : `${' '.repeat(29 + 2 * depth)}which calls ${supplier}.${method}`,
        ),
      )
      .join('\n'),
});
