// Reads from a project's code what there is to try in it.
import ts from 'typescript';
import { isTestFile } from '../answerFiles';
import { studentFilesOf } from '../compiler/Compiler';
import { nameOf } from '../compiler/declarations';
import { projectLimits } from '../limits';
import { lineNumberAt } from '../lines';
import {
  declaredPieces,
  playableExports,
  whyNothingToPlay,
} from '../play/playableExports';
import type { Playable } from '../play/Playable';
import type { ProjectPlan, SeededGames, StudentTest } from './ProjectPlan';

/** The notes say what is left untried, so that no silence passes for a fact. */
export function planProject(program: ts.Program): {
  plan: ProjectPlan;
  notes: string[];
} {
  const notes: string[] = [];
  function first<Item>(
    items: Item[],
    what: 'tests' | 'pieces' | 'games',
  ): Item[] {
    const most = projectLimits[what];
    if (items.length > most) {
      notes.push(`Of ${items.length} ${what}, only the first ${most} are run.`);
    }
    return items.slice(0, most);
  }

  const playables = playableExports(program).filter(
    ({ path }) => !isTestFile(path),
  );
  const pieces = playables.filter(({ kind }) => kind === 'piece');
  const functions = functionsNamedAsTests(program);
  const tests = functions.filter(({ file }) => isTestFile(file));
  const plan = {
    tests: first(tests, 'tests'),
    pieces: first(pieces, 'pieces'),
    games: first(gamesOf(playables), 'games'),
  };

  if (playables.length === 0) {
    notes.push(`No game was played. ${whyNothingToPlay(program)}`);
  }
  for (const name of declaredPieces(program)) {
    if (pieces.some((piece) => piece.name === name)) continue;
    notes.push(
      `${name} was not held to the contract. For that, a piece is exported, and its constructor needs only a board.`,
    );
  }
  if (tests.length === 0) {
    notes.push(
      'There are no tests. A test is an exported function whose name begins with "test", in a file whose name ends in .test.ts.',
    );
  }
  for (const { name, file } of functions.filter((f) => !tests.includes(f))) {
    notes.push(`${name} was not run, as ${file} does not end in .test.ts.`);
  }
  return { plan, notes };
}

/** The game that the page opens on comes first, and is played most. */
function gamesOf(playables: Playable[]): SeededGames[] {
  const seeds = [1, 2, 3];
  const makers = playables.filter(({ kind }) => kind !== 'piece');
  if (makers.length === 0) return playables.length > 0 ? [{ seeds }] : [];
  const main = makers.filter(({ path }) => path === makers[0].path).at(-1);
  const others = makers.filter((maker) => maker !== main);
  return [
    { maker: main, seeds },
    ...others.map((maker) => ({ maker, seeds: seeds.slice(0, 1) })),
  ];
}

function functionsNamedAsTests(program: ts.Program): StudentTest[] {
  return [...studentFilesOf(program)].flatMap(([file, source]) =>
    source.statements
      .flatMap((statement): readonly ts.Node[] =>
        ts.isVariableStatement(statement)
          ? statement.declarationList.declarations
          : [statement],
      )
      .filter((node) => nameOf(node).startsWith('test') && needsNothing(node))
      .map((node) => ({
        name: nameOf(node),
        file,
        line: lineNumberAt(source.text, node.getStart(source)),
      })),
  );
}

/** A function with parameters is a helper, whatever its name. */
function needsNothing(node: ts.Node): boolean {
  const value = ts.isVariableDeclaration(node) ? node.initializer : node;
  return ts.isFunctionLike(value) && value.parameters.length === 0;
}
