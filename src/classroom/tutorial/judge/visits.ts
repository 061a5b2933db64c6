import type { Press, Visit } from './fake/messages';

const wait: Press = ['wait', 1];
/** No key at all, to see the page as it opens. */
const opening: Press = ['', 0];

function slide(columns: number): Press {
  return [columns < 0 ? 'ArrowLeft' : 'ArrowRight', Math.abs(columns)];
}

const pausing: Press[] = [
  ['p', 1],
  ...['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown', 'Space'].map(
    (key): Press => [key, 1],
  ),
  ['wait', 2],
  ['P', 1],
];

const oddKeys = ['Ctrl+ArrowLeft', 'Alt+ArrowLeft', 'Cmd+ArrowLeft'];

/** A careless game: every column, both walls, the stack and every key. */
const careless = Array.from({ length: 30 }, (_, round): Press[] => [
  [round % 2 ? 'ArrowUp' : round % 4 ? 'z' : 'Z', round % 5],
  slide((round % 12) - 5),
  ...(round === 1 ? pausing : []),
  ...(round === 2 ? [...oddKeys, 'held+Space', 'x'] : []).map((key): Press => [
    key,
    1,
  ]),
  ['ArrowDown', 20],
  ...(round < 12 ? [] : [slide(-1), slide(2), ['ArrowUp', 1] as Press]),
  ...(round % 3 ? [] : [wait]),
  round % 3 ? ['Space', 1] : wait,
  wait,
  ['Enter', round % 4 === 3 ? 1 : 0],
]).flat();

/**
 * A good game, for the pieces that the bag deals: it clears lines one after
 * another, and reaches level 2. Each piece has its turns, and then its slide.
 */
const skilful =
  `0+4 0+0 0+2 2+0 0-3 1-1 0+3 1+0 1+5 3-4 0-3 3+1 0+4 1-3 1-4 2-1 0-3
  1+4 1+2 0+3 1-4 1-4 1+2 0-1 1-1 3+0 1+5 1+3 3-2 1+5 1+2 0-3 1+4 2+0`
    .split(/\s+/)
    .flatMap((move): Press[] => [
      ['ArrowDown', 1],
      ['ArrowUp', Number(move[0])],
      slide(Number(move.slice(1))),
      ['Space', 1],
    ])
    .concat(new Array(8).fill(wait));

/** The games that every project is given, each after a fresh load. */
export function visitsTo(html: string, queries: string[]): Visit[] {
  const visit = (query: string, actions: Press[], index: number): Visit => ({
    html,
    query,
    time: 1_700_000_000_000 + index * 98_765_432,
    actions: [opening, ...actions.filter(([, times]) => times > 0)],
  });
  return [
    visit('', careless, 0),
    visit('', skilful, 1),
    ...queries.map((query) => visit(query, careless.slice(0, 150), 2)),
  ];
}
