import { PretendPage } from './PretendPage';
import { attempt } from './run';
import type { Files } from './Step';

/** What the page showed after each action, and what stopped it, if anything. */
export interface Recording {
  pictures: string[][];
  error?: string;
}

const wait = 'waiting';

/** A game that visits every column, both walls, the stack and every key. */
const actions = Array.from({ length: 36 }, (_, round) => {
  const times = (count: number, action: string): string[] =>
    new Array(Math.max(0, count)).fill(action);
  const shift = (round % 12) - 5;
  return [
    wait,
    ...times(round % 5, round % 2 ? 'ArrowUp' : 'z'),
    ...times(-shift, 'ArrowLeft'),
    ...times(shift, 'ArrowRight'),
    ...['p', 'ArrowLeft', wait, 'p', 'ArrowRight'].slice(0, round % 7 ? 0 : 5),
    ...times(20, 'ArrowDown'),
    ...(round < 12 ? [] : ['ArrowLeft', 'ArrowRight', 'ArrowUp']),
    round % 3 ? wait : ' ',
    'Enter',
  ];
}).flat();

/** Plays the same game, every time, on the project's page. */
export function play(files: Files): Recording {
  const pictures: string[][] = [];
  const error = attempt(() => {
    const page = new PretendPage(files);
    for (const action of actions) {
      if (action === wait) page.wait();
      else page.press(action);
      const next = page.picture('#next', 4, 2);
      const hasNext = next.join('').includes('#');
      pictures.push([
        ...(hasNext ? [...next, ''] : []),
        ...page.picture('#well', 10, 20),
      ]);
    }
  });
  return { pictures, error };
}

/** Shows the first moment at which two recordings part, if they do. */
export function firstDifference(yours: Recording, ours: Recording): string[] {
  const index = yours.pictures.findIndex(
    (picture, at) => picture.join() !== ours.pictures[at].join(),
  );
  if (index < 0) return [];

  const action = actions[index];
  const key = action === ' ' ? 'Space' : action;
  const columns = [
    ['before', ...(ours.pictures[index - 1] ?? [])],
    ['expected', ...ours.pictures[index]],
    ['yours', ...yours.pictures[index]],
  ].slice(index === 0 ? 1 : 0);
  const height = Math.max(...columns.map((column) => column.length));
  return [
    action === wait ? 'After a moment of gravity:' : `After the key ${key}:`,
    ...Array.from({ length: height }, (_, row) =>
      columns.map((column) => (column[row] ?? '').padEnd(14)).join(''),
    ).map((row) => row.trimEnd()),
  ];
}
