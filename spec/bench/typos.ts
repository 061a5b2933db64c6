// Typos of one token, for the benchmark's class and for the fix's sweep.
// The tokens are the compiler's, so that this shares nothing with the fix.
import ts from 'typescript';
import type { Files } from '../../src/classroom/checker/Course';

export interface MistypedAnswer {
  kind: string;
  /** What should have been typed, and the character before it. */
  token: string;
  follows: string;
  /** The line with the typo in it. */
  line: string;
  files: Files;
}

const sign = /^[()[\]{},]$/;
const word = /^[A-Za-z]\w*$/;
const string = /^['`].*['`]$/;

const otherCase = (letter: string): string =>
  letter === letter.toLowerCase() ? letter.toUpperCase() : letter.toLowerCase();

/** Each gives what a token may be typed as. `at` is a place inside it. */
const kinds: Record<string, (token: string, at: number) => string[] | false> = {
  'bracket, brace or comma left out': (token) => sign.test(token) && [''],
  'bracket, brace or comma doubled': (token) =>
    sign.test(token) && [token + token],
  'quote left out or doubled': (token) =>
    string.test(token) && [
      token.slice(1),
      token.slice(0, -1),
      token + token[0],
    ],
  'pasted character': (token, at) =>
    (token === '-' && ['–']) ||
    (token.startsWith("'") && [`‘${token.slice(1, -1)}’`]) ||
    (/^check/.test(token) && [`${token.slice(0, at)}\u200b${token.slice(at)}`]),
  'wrong capital': (token) =>
    word.test(token) && [
      ...new Set([
        token.replace(/^./, otherCase),
        token.replace(/[A-Z](?=[^A-Z]*$)/, otherCase),
      ]),
    ],
  'letter left out, doubled or swapped': (token, at) => {
    if (!word.test(token) || token.length < 4) return false;
    const [start, a, b, end] = [
      token.slice(0, at - 1),
      token[at - 1],
      token[at],
      token.slice(at + 1),
    ];
    return [start + [a, a + b + b, b + a][(at + token.length) % 3] + end];
  },
  'this., new, export or override left out': (token) =>
    /^(this\.|new|export|override)$/.test(token) && [''],
  'export default, or = for ===': (token) =>
    (token === 'export' && ['export default']) || (token === '===' && ['=']),
};

/** Every typo of every kind, at every token, always in the same order. */
export function typosIn(files: Files): MistypedAnswer[] {
  return Object.entries(files).flatMap(([path, text]) =>
    spansOf(text).flatMap(([from, to]) => {
      const token = text.slice(from, to);
      const at = 1 + (from % Math.max(1, token.length - 1));
      return Object.entries(kinds).flatMap(([kind, typo]) =>
        (typo(token, at) || [])
          .filter((typed) => typed !== token)
          .map((typed) => {
            const above = text.slice(0, from);
            const mistyped = above + typed + text.slice(to);
            const line = mistyped.split('\n')[above.split('\n').length - 1];
            return {
              kind,
              token,
              follows: above.slice(-1),
              line,
              files: { ...files, [path]: mistyped },
            };
          }),
      );
    }),
  );
}

/** One typo, by a seed, from among those that cannot be harmless. */
export function someTypo(files: Files, seed: number): Files {
  // A name may be misspelt where nothing uses it, a last comma is spare, and
  // a variable may stand in for a member.
  const fatal = typosIn(files).filter(({ kind, token, follows }) =>
    word.test(token)
      ? follows === '.'
      : !kind.includes('left out') || ![',', 'this.'].includes(token),
  );
  return fatal[(7919 * (seed + 1)) % fatal.length].files;
}

function spansOf(text: string): [from: number, to: number][] {
  const source = ts.createSourceFile(
    'a.ts',
    text,
    ts.ScriptTarget.Latest,
    true,
  );
  const visit = (node: ts.Node): [number, number][] => {
    if (ts.isJSDoc(node)) return [];
    const children = node.getChildren();
    if (children.length > 0) return children.flatMap(visit);
    const [from, to] = [node.getStart(), node.end];
    const spans: [number, number][] = from < to ? [[from, to]] : [];
    return text.startsWith('this.', from) ? [...spans, [from, to + 1]] : spans;
  };
  return visit(source);
}
