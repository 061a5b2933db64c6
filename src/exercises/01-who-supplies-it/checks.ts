import { Board, T, Tetrimino } from 'falling-classes';
import { predictionChecks, supplierOf } from 'falling-classes/checks';

const piece = new T(new Board());

const calls: Record<string, [receiver: object, method: string]> = {
  'piece.checkAndMoveToLeft()': [piece, 'checkAndMoveToLeft'],
  'piece.fall()': [piece, 'fall'],
  'piece.draw(painter)': [piece, 'draw'],
  'piece.toString()': [piece, 'toString'],
  'piece.fixedSquareOnLeft()': [piece, 'fixedSquareOnLeft'],
  'piece.s1.draw(painter)': [piece.s1, 'draw'],
};

/** The real prototype chain, nearest first. */
function chainOf(object: object): object[] {
  const parent = Object.getPrototypeOf(object);
  return parent ? [parent, ...chainOf(parent)] : [];
}

function search(receiver: object, method: string): string {
  const steps: string[] = [];
  for (const prototype of chainOf(receiver)) {
    const found = Object.hasOwn(prototype, method);
    steps.push(`${prototype.constructor.name}: ${found ? 'FOUND' : 'no'}`);
    if (found) break;
  }
  return steps.join(' -> ');
}

// A second object, made by Tetrimino's constructor, would hold its own s1.
const objectsMade = [piece, ...chainOf(piece)].filter((object) =>
  Object.hasOwn(object, 's1'),
).length;

export default predictionChecks({
  questions: [
    ...Object.keys(calls).map((key) => ({
      key,
      question:
        'After `const piece = new T(board)`, whose code runs for each call? ' +
        'If there is no such method: nobody.',
      choices: ['T', 'Tetrimino', 'Square', 'Object', 'nobody'],
    })),
    {
      key: 'piece instanceof Tetrimino',
      question: 'Is the piece also a Tetrimino?',
      choices: [true, false],
    },
    {
      key: 'objects made',
      question:
        "Both T's constructor and Tetrimino's run. Leaving the squares " +
        'aside, how many objects does that make?',
      choices: [1, 2, 3],
    },
  ],
  groups: {
    'who supplies each method': () =>
      Object.fromEntries(
        Object.entries(calls).map(([call, [receiver, method]]) => [
          call,
          supplierOf(receiver, method) ?? 'nobody',
        ]),
      ),
    'what new T(board) makes': () => ({
      'piece instanceof Tetrimino': piece instanceof Tetrimino,
      'objects made': objectsMade,
    }),
  },
  trace: () =>
    [
      ...Object.entries(calls).map(
        ([call, [receiver, name]]) => call.padEnd(28) + search(receiver, name),
      ),
      '',
      `piece instanceof Tetrimino is ${piece instanceof Tetrimino}.`,
      `new T(board) made ${objectsMade} object. It holds all of Tetrimino's fields:`,
      Object.keys(piece).join(', '),
    ].join('\n'),
});
