// Lists that are used as Java's or Python's are, or in place of their items.
import ts from 'typescript';
import { isInList } from '../compiler/listErrors';
import { habit, splice } from './Proposal';
import type { Proposal } from './Proposal';
import type { ErrorSite } from './ErrorSite';

const searching = 'a list is searched with includes';

/** What to write for a call such as list.add(item), and why. */
function translate(
  list: string,
  method: string,
  [first, second]: string[],
): [code: string, words: string] | undefined {
  if (second && method === 'set') {
    return [`${list}[${first}] = ${second}`, 'an item is set with [ ] and ='];
  }
  if (second) return;
  switch (`${method}(${first ? 'x' : ''})`) {
    case 'add(x)':
    case 'addLast(x)':
    case 'append(x)':
      return [`${list}.push(${first})`, 'push adds to the end of a list'];
    case 'get(x)':
      return [`${list}[${first}]`, 'an item is read with [ ]'];
    case 'contains(x)':
      return [`${list}.includes(${first})`, searching];
    case 'isEmpty()':
      return [`(${list}.length === 0)`, 'an empty list has a length of 0'];
    case 'pop(x)':
    case 'remove(x)':
      return [`${list}.splice(${first}, 1)[0]`, 'splice takes an item out'];
  }
}

export function* listHabitProposals(site: ErrorSite): Generator<Proposal> {
  const { checker } = site;
  for (const node of site.nodesOnLine()) {
    // A fix keeps the student's line numbers.
    if (node.getText().includes('\n')) continue;
    if (isInList(node, checker)) {
      const code = `${node.right.getText()}.includes(${node.left.getText()})`;
      yield site.replace([node], code, searching, habit);
    }
    if (!ts.isCallExpression(node)) continue;
    if (!ts.isPropertyAccessExpression(node.expression)) continue;
    const { expression: list, name } = node.expression;
    if (!checker.isArrayType(checker.getTypeAtLocation(list))) continue;
    const values = node.arguments.map((each) => each.getText());
    const translated = translate(list.getText(), name.text, values);
    if (translated) yield site.replace([node], ...translated, habit);
  }
}

/** For a list that is handed over where its items are wanted, one by one. */
export function* spreadProposals(site: ErrorSite): Generator<Proposal> {
  const { text, node, checker } = site;
  const call = ts.findAncestor(node, ts.isCallExpression);
  const last = call?.arguments.at(-1);
  if (!last || !checker.isArrayLikeType(checker.getTypeAtLocation(last))) {
    return;
  }
  const start = last.getStart();
  if (ts.isArrayLiteralExpression(last)) {
    const unclosed = splice(text, last.end - 1, last.end, '');
    yield {
      text: splice(unclosed, start, start + 1, ''),
      words: 'these are separate arguments, with no [ ] round them all',
    };
  } else {
    yield {
      text: splice(text, start, start, '...'),
      words: 'with ... in front, a list is handed over as separate arguments',
    };
  }
}
