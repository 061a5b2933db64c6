// The code and the answers that this folder makes must never change: stored
// work and handed-in papers are made again from their seeds. Only the prose
// may be reworded. Any other change goes into a version 2.
import type { Draft, Family } from '../Draft';
import { SeededRandom } from './SeededRandom';
import { findTheFault } from './fault';
import { finishThePiece } from './finish';
import { whichMethodRuns } from './predict';
import { whoSuppliesIt } from './supplier';
import { simplified } from './text';

const families = {
  predict: whichMethodRuns,
  finish: finishThePiece,
  fault: findTheFault,
  supplier: whoSuppliesIt,
};

export function draft(family: Family, seed: string): Draft {
  const made = families[family](new SeededRandom(`${family} ${seed}`));
  const top = `# ${made.title}\n\nAbout ${made.minutes} minutes.\n\n`;
  return { ...made, readme: top + made.readme };
}

/** Two of each family, by their ids. They take about 40 minutes. */
export function paper(word: string, name: string): Record<string, Draft> {
  let drawn = 0;
  const draw = (family: Family, fits = (_draft: Draft) => true): Draft => {
    const seed = [simplified(word), simplified(name), drawn++].join('/');
    const made = draft(family, seed);
    return fits(made) ? made : draw(family, fits);
  };
  const [family, move, fault] = [
    draw('predict'),
    draw('finish', ({ kind }) => kind === 'move'),
    draw('fault'),
  ];
  return {
    '01-test-predict': family,
    '02-test-move': move,
    '03-test-fault': fault,
    '04-test-predict': draw('predict', ({ kind }) => kind !== family.kind),
    '05-test-turn': draw('finish', ({ kind }) => kind === 'turn'),
    '06-test-fault': draw('fault', ({ kind }) => kind !== fault.kind),
  };
}
