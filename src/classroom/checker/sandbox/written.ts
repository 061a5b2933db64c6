// Runs inside the sandbox: loads an exercise's checks.ts and answers.ts.
import { checksFor } from '../comparison/compared';
import type { Recording } from '../comparison/Recording';
import type { Files } from '../Course';
import { link, packageName } from '../modules';
import type { Exports, Module } from '../modules';
import type { Outline } from './messages';
import * as toolkit from './toolkit';
import type { Check, Checks, Edit, SampleAnswers } from './Work';

const mostAllowance = 10;

export class Written {
  private readonly load: (path: string) => Exports;
  private readonly comparedChecks: () => Check[];

  /** `tools` are what toolsFor() gave. */
  constructor(
    private readonly modules: Map<string, Module>,
    tools: object,
    recording?: Recording,
  ) {
    const comparedChecks = (): Check[] =>
      recording ? checksFor(recording) : [];
    this.comparedChecks = comparedChecks;
    this.load = link(
      modules,
      Object.assign(Object.create(tools), { comparedChecks }),
      (name) => name.startsWith(packageName),
    );
  }

  checks(): Checks {
    if (!this.modules.has('checks.ts'))
      return { checks: this.comparedChecks() };
    const found = this.load('checks.ts').default as Checks | undefined;
    const isCheck = (check?: Check): boolean =>
      typeof check?.name === 'string' && typeof check.run === 'function';
    if (Array.isArray(found?.checks) && found.checks.every(isCheck))
      return found;
    throw new Error(
      'checks.ts needs export default { checks: [{ name, run }, …] }.',
    );
  }

  outline(solution: Files): Outline {
    const found = this.checks();
    const { right = [], wrong = [] } = (this.load('answers.ts').default ??
      {}) as Partial<SampleAnswers>;
    const sample = (name: string, edits: Edit[]): Outline['right'][0] => ({
      name: String(name),
      files: edits.reduce((files, edit) => edited(files, edit, name), solution),
    });
    const compared = this.comparedChecks().map(({ name }) => name);
    const indexOf = ({ name }: Check): number | [] => {
      const index = found.checks.findIndex((check) => check.name === name);
      if (index >= 0) return index;
      // An author may rename a compared check, or leave it out.
      if (compared.includes(name)) return [];
      throw new Error(`"${name}" is in a buildsOn, but not among the checks.`);
    };
    return {
      checks: found.checks.map(({ name, guards, lesson, buildsOn }) => ({
        name,
        earns: !guards,
        isLesson: lesson && true,
        buildsOn: buildsOn?.flatMap(indexOf),
      })),
      points: found.reveal ? 0 : 1,
      playable: found.playable && true,
      predictions: found.predictions?.map(({ key, question, choices }) => ({
        key: String(key),
        question: String(question),
        choices: [...choices],
      })),
      unmended: found.unmended?.map(String),
      allowance:
        found.allowance &&
        Math.min(Math.max(+found.allowance || 1, 1), mostAllowance),
      right: right.map(({ name, edits }) => sample(name, edits)),
      wrong: wrong.map(({ name, edits, says }) => ({
        ...sample(name, edits),
        says: String(says ?? ''),
      })),
    };
  }
}

export function toolsFor(library: object): object {
  return { __esModule: true, ...library, ...toolkit };
}

function edited(files: Files, [old, by]: Edit, owner: string): Files {
  const places = Object.keys(files).flatMap((path) =>
    files[path]
      .split(old)
      .slice(1)
      .map(() => path),
  );
  if (places.length !== 1) {
    throw new Error(`"${owner}": ${old} fits ${places.length} places, not 1.`);
  }
  const [path] = places;
  return { ...files, [path]: files[path].replace(old, () => by) };
}
