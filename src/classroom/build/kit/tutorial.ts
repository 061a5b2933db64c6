import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { tutorialFile } from '../../cli/tutorial/openTutorial';
import { pageScriptName } from '../../tutorial/judge/gamePage';
import { entryName } from '../../checker/sandbox/messages';
import type { TutorialKit } from '../../tutorial/TutorialJudge';
import { noticesOf } from '../notices';
import { root } from '../root';
import { readTutorial } from '../tutorial/source';
import { libTypes } from './courseTypes';
import { bundleScript } from './script';

const sandbox = `
  import { jQueryFactory } from 'jquery/factory';
  import { startProject } from './classroom/tutorial/judge/fake/inside';
  export default (host) => startProject(host, jQueryFactory);`;

const page = `
  import $ from 'jquery';
  import { linkProject } from './classroom/tutorial/judge/linkProject';
  export { step } from './classroom/checker/play/runtime';
  export const link = (modules) => linkProject(modules, () => $);`;

/** linkedom needs no real canvas or CSS parser here, and the clock no Node. */
const forSandbox = {
  define: { global: 'globalThis' },
  external: ['canvas', 'util'],
  alias: { 'cssomnom/parse': 'data:text/javascript,export let parse' },
};

let kit: Promise<TutorialKit> | undefined;

/** The steps and their judge's data, for the command and the pages alike. */
export function buildTutorialKit(): Promise<TutorialKit> {
  return (kit ??= assemble());
}

export async function writeTutorialKit(outDir: string): Promise<void> {
  const json = JSON.stringify(await buildTutorialKit());
  writeFileSync(join(outDir, tutorialFile), json);
}

async function assemble(): Promise<TutorialKit> {
  return {
    plans: readTutorial().plans,
    types: types(),
    scripts: {
      sandbox: await bundleScript(sandbox, entryName, forSandbox),
      page: await bundleScript(page, pageScriptName, {
        // A saved game is one file, whose one library is jQuery.
        banner: { js: `/*\n${noticesOf(['node_modules/jquery'])}*/` },
      }),
    },
  };
}

/** Without their manuals, which are four fifths of the text to be parsed. */
function types(): string {
  const read = (name: string): string =>
    readFileSync(join(root, 'node_modules/@types', `${name}.d.ts`), 'utf8');
  const jquery = ['JQueryStatic', 'JQuery', 'misc', 'legacy'];
  return [
    libTypes(['es2022', 'dom']),
    ...jquery.map((name) => read(`jquery/${name}`)),
    "declare module 'jquery' { export = jQuery; }",
    read('jest/index'),
  ]
    .join('\n')
    .replace(/^\s*\/\*\*[^]*?\*\//gm, '');
}
