// Everything that is worth trying for one error, the likeliest first.
import { lineAt } from '../lines';
import { importLineProposals } from './imports';
import { listHabitProposals, spreadProposals } from './lists';
import { memberProposals } from './members';
import { nameProposals } from './names';
import { operatorProposals } from './operators';
import type { Proposal } from './Proposal';
import { keywordProposals, punctuationProposals } from './punctuation';
import { returnProposals } from './returns';
import { commentProposals, habitProposals, lineProposals } from './rewrite';
import type { ErrorSite } from './ErrorSite';
import { tokensOf, wordsIn } from './tokens';

export function* forSyntaxError(text: string, at: number): Generator<Proposal> {
  yield* keywordProposals(text, at);
  // An error is often noticed only at the first token of the next line.
  const previous = tokensOf(text.slice(0, at)).at(-1)?.from ?? at;
  for (const line of new Set([lineAt(text, at), lineAt(text, previous)])) {
    yield* lineProposals(text, line);
  }
  yield* punctuationProposals(text, at);
  yield* commentProposals(text, lineAt(text, at));
}

export function forTypeError(site: ErrorSite): Proposal[] {
  const { text, error, errors, starterInfo } = site;
  const line = lineAt(text, error.start);
  const lines = errors
    .filter(({ code }) => code === error.code)
    .map(({ start }) => lineAt(text, start));
  const isOnLine = (proposal: Proposal): boolean =>
    proposal.text.split('\n')[line] !== text.split('\n')[line];
  const taught = (each: string): number =>
    wordsIn(each.replaceAll('@Override', 'override')).filter((word) =>
      starterInfo.unmended.includes(word),
    ).length;
  return [
    ...[...habitProposals(text, [...new Set(lines)])].filter(isOnLine),
    ...listHabitProposals(site),
    ...operatorProposals(site),
    ...importLineProposals(site),
    ...memberProposals(site),
    ...returnProposals(site),
    ...nameProposals(site),
    ...spreadProposals(site),
  ].filter(
    (proposal) =>
      taught(proposal.text) <= taught(site.files[proposal.file ?? site.file]),
  );
}
