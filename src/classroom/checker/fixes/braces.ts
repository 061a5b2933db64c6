// A brace is missed long after its place, so the margins must show where.
import { marginAt } from '../lines';
import { newLine, splice } from './Proposal';
import type { Proposal } from './Proposal';
import { surplus } from './tokens';
import type { Token } from './tokens';

const mostProposals = 40;
/** How many tokens before and after the error are looked at. */
const [before, after] = [400, 400];

/** One more brace, or one fewer: `change` to the depth after token `index`. */
interface Change {
  index: number;
  change: 1 | -1;
  propose(): Proposal;
}

/** Those come first that make the margins agree best with the brackets. */
export function* braceProposals(
  text: string,
  all: Token[],
  at: number,
): Generator<Proposal> {
  const open = surplus(all, '{}');
  const error = all.filter(({ to }) => to <= at).length;
  const first = Math.max(0, error - before);
  const tokens = all.slice(first, error + after);
  const misfits = misfitsOf(text, tokens);
  const distance = ({ index }: Change): number =>
    Math.abs(first + index + 0.5 - error);
  const ranked = tokens
    .flatMap((_, index) => changesAt(text, tokens, index, at))
    .filter(({ change }) => change * open <= 0)
    .sort((a, b) => misfits(a) - misfits(b) || distance(a) - distance(b));
  for (const change of ranked.slice(0, mostProposals)) yield change.propose();
}

function changesAt(
  text: string,
  tokens: Token[],
  index: number,
  at: number,
): Change[] {
  const { text: sign, from, to } = tokens[index];
  const next = tokens.at(index + 1);
  const endsLine = !next || text.slice(to, next.from).includes('\n');
  const isByError = !text
    .slice(Math.min(to, at), Math.max(to, at))
    .includes('\n');
  const changes: Change[] = [];
  const add = (change: 1 | -1, words: string, by: string, start = to): void => {
    const propose = (): Proposal => ({
      text: splice(text, start, to, by),
      words,
    });
    changes.push({ index, change, propose });
  };
  if (endsLine) {
    const own = marginAt(text, from);
    const below = next ? marginAt(text, next.from) : '';
    // Half way between the two, if the next line closes the block outside.
    const middle = own.slice(0, (own.length + below.length) / 2);
    add(
      -1,
      'a } is missing',
      `${newLine}${next?.text === '}' ? middle : below}}`,
    );
    add(1, 'a { is missing', ' {');
  } else if (isByError) {
    add(-1, 'a } is missing', next.from > to ? ' }' : '}');
    add(1, 'a { is missing', next.from > to ? ' {' : '{');
  }
  if (sign === '{') add(-1, 'there is one { too many', '', from);
  if (sign === '}') add(1, 'there is one } too many', '', from);
  return changes;
}

/**
 * A line's margin should grow or shrink as the depth of brackets does. A
 * change alters that step for one line only: says if for better or worse.
 */
function misfitsOf(text: string, tokens: Token[]): (change: Change) => number {
  const lines: { first: number; margin: number; depth: number }[] = [];
  let depth = 0;
  tokens.forEach(({ text: sign, from }, first) => {
    if (')]}'.includes(sign)) depth -= 1;
    if (text.slice(tokens[first - 1]?.to, from).includes('\n') || first === 0) {
      lines.push({ first, depth, margin: marginAt(text, from).length });
    }
    if ('([{'.includes(sign)) depth += 1;
  });
  lines.push({ first: tokens.length, depth, margin: 0 });
  const lineAfter = tokens.map((_, index) =>
    lines.findIndex(({ first }) => first > index),
  );
  return ({ index, change }) => {
    const [above, line] = lines.slice(lineAfter[index] - 1);
    const misfit = (more: number): number =>
      Number(
        Math.sign(line.margin - above.margin) !==
          Math.sign(line.depth + more - above.depth),
      );
    return misfit(change) - misfit(0);
  };
}
