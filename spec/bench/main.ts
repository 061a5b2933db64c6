// Usage: npm run bench [-- game watch …]
import { cpus } from 'node:os';
import { benchDesk } from './desk';
import type { Figure } from './Figure';
import { benchGame } from './game';
import { benchGrading } from './grading';
import { benchLab } from './lab';
import { benchPapers } from './papers';
import { benchProving } from './proving';
import { benchTutorial } from './tutorial';
import { benchWatch } from './watch';

const parts: Record<string, () => Promise<Figure[]>> = {
  game: benchGame,
  watch: benchWatch,
  grading: benchGrading,
  lab: benchLab,
  tutorial: benchTutorial,
  desk: benchDesk,
  papers: benchPapers,
  proving: benchProving,
};

function report({ name, value, unit, limit }: Figure): void {
  const round = (n: number): number => Number(n.toPrecision(3));
  let line = `  ${name}: ${round(value)} ${unit}`;
  if (limit !== undefined) {
    line += ` (${value <= limit ? 'within' : 'OVER'} ${round(limit)})`;
    if (value > limit) process.exitCode = 1;
  }
  console.log(line);
}

async function main(names: string[]): Promise<void> {
  const unknown = names.find((name) => !Object.hasOwn(parts, name));
  if (unknown) {
    const known = Object.keys(parts).join(', ');
    console.error(`There is no benchmark "${unknown}". There are: ${known}.`);
    process.exitCode = 2;
    return;
  }
  console.log(`${cpus().length} x ${cpus()[0].model}, Node ${process.version}`);
  for (const name of names.length > 0 ? names : Object.keys(parts)) {
    console.log(name);
    (await parts[name]()).forEach(report);
  }
}

main(process.argv.slice(2));
