// The ways in which a reader can leave a step unfinished.
import { diffArrays } from 'diff';
import ts from 'typescript';
import { nodesIn } from '../../../src/classroom/checker/compiler/syntax';
import {
  changesCode,
  listingsOf,
  withListing,
} from '../../../src/classroom/tutorial/listings';
import { readTutorial } from '../../../src/classroom/build/tutorial/source';

const { steps, plans } = readTutorial();
const startOf = (number: number) => steps[number - 2]?.files ?? {};

/** The step with each listing left out, and any that cannot then be made. */
export function withoutEachListing(number: number) {
  const listings = listingsOf(plans[number - 1], startOf(number)).filter(
    ({ isChallenge }) => !isChallenge,
  );
  return listings.filter(changesCode).map((omitted) => ({
    name: `${omitted.path} ${omitted.hunk?.place ?? ''}`.trim(),
    files: listings
      .filter((listing) => listing !== omitted)
      .reduce(
        (files, each) => withListing(files, each) ?? files,
        startOf(number),
      ),
  }));
}

/** The step without each statement that it adds to a file in src. */
export function withoutEachStatement(number: number) {
  const { files } = steps[number - 1];
  const paths = Object.keys(files).filter((path) => path.startsWith('src/'));
  return paths.flatMap((path) => {
    const text = files[path];
    const isNew = newLinesOf(startOf(number)[path] ?? '', text);
    const source = ts.createSourceFile(
      path,
      text,
      ts.ScriptTarget.Latest,
      true,
    );
    const lineOf = (at) => source.getLineAndCharacterOfPosition(at).line;
    return nodesIn(source)
      .filter(isAction)
      .filter((node) => isNew[lineOf(node.getStart())])
      .map((node) => ({
        name: `${path} ${node.getText().split('\n')[0]}`,
        files: {
          ...files,
          [path]: text.slice(0, node.getStart()) + text.slice(node.end),
        },
      }));
  });
}

/** The compiler misses a declaration or a `return` at once. These it may not. */
function isAction(node: ts.Node) {
  const { parent } = node;
  const standsAlone =
    parent &&
    (ts.isBlock(parent) || ts.isSourceFile(parent) || ts.isCaseClause(parent));
  return (
    standsAlone &&
    (ts.isExpressionStatement(node) ||
      ts.isIfStatement(node) ||
      ts.isBreakStatement(node) ||
      ts.isIterationStatement(node, false))
  );
}

function newLinesOf(before: string, after: string) {
  return diffArrays(before.split('\n'), after.split('\n'))
    .filter(({ removed }) => !removed)
    .flatMap(({ added, value }) => value.map(() => added));
}
