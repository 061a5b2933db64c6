// A list that is handed over where its items are wanted, one by one.
import ts from 'typescript';
import { splice } from './Proposal';
import type { Proposal } from './Proposal';
import type { ErrorSite } from './ErrorSite';

export function* listProposals(site: ErrorSite): Generator<Proposal> {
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
