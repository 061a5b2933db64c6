import { failureText, panelsOf, pictureText } from '../../contract/Failure';
import { count } from './count';
import type {
  CheckResult,
  JudgedFix,
  MutantReport,
  Typo,
  TypeProblem,
  Verdict,
} from './Verdict';

/** What a part of the text is, for a terminal that wants to colour it. */
export type Tone = 'heading' | 'good' | 'bad' | 'quiet';

const mostMissedShown = 3;

type Paint = (tone: Tone, text: string) => string;
const unpainted: Paint = (_, text) => text;

export interface TextOptions {
  paint?: Paint;
  /** Explain only this many failed checks, and just name the others. */
  mostFailures?: number;
}

/** The verdict in words, without its id and status. Safe for a terminal. */
export function verdictText(
  verdict: Verdict,
  { paint = unpainted, mostFailures = Infinity }: TextOptions = {},
): string {
  const { fix, error, checks, output, reveal, shapes, notes } = verdict;
  const { typeErrors } = fix ?? verdict;
  const parts: string[] = [];
  const add = (title: string, body: string): void => {
    parts.push(`${paint('heading', title)}\n${indent(printable(body))}`);
  };

  if (fix) parts.push(fixText(fix, paint));
  if (notes?.length) add('Notes', notes.join('\n'));
  if (typeErrors.length > 0) {
    add('Type errors', typeErrors.map(typeProblemText).join('\n\n'));
  }
  if (error) {
    const { message: headline, place } = error;
    add('The code did not run to the end', failureText({ headline, place }));
  }
  parts.push(
    `${paint('heading', fix ? 'Checks of the fixed copy' : 'Checks')}\n` +
      indent(checksText(checks, paint, mostFailures)),
  );
  if (verdict.mutants) add('Mutants', mutantsText(verdict.mutants));
  if (reveal) add('What really happens', reveal);
  if (shapes) add('Your piece', pictureText(panelsOf(shapes)));
  if (output) add('Your code printed', output.trimEnd());
  return parts.join('\n\n');
}

/** What a mutant is, and how many were caught. */
export function mutantsSentence(report: MutantReport): string {
  const { possible, tried, missed } = report;
  if (tried === 0) return 'There is no new code yet for the tests to guard.';
  const sample = tried < possible ? `, picked from ${possible}` : '';
  return (
    `The tests catch ${tried - missed.length} of ${count(tried, 'mutant')}${sample}. ` +
    'A mutant is the code with one small change, and is caught if a test then fails. ' +
    'Some changes do no harm, and no test can catch those.'
  );
}

function mutantsText(report: MutantReport): string {
  const missed = report.missed
    .slice(0, mostMissedShown)
    .map(({ file, line, diff }) => `Missed: ${file}, line ${line}\n${diff}`);
  return [mutantsSentence(report), ...missed].join('\n\n');
}

/** Each typo as its line before and after, and then what came of it. */
export function fixText(fix: JudgedFix, paint: Paint = unpainted): string {
  const typos = fix.typos.map((typo) => typoText(typo, paint));
  return [...typos, fixOutcome(fix)].join('\n\n');
}

/** "Slash.ts, line 30: a comma is missing." */
function typoHeadline({ file, line, words }: Typo): string {
  return `${file}, line ${line}: ${words}.`;
}

/** How the fixed copy did, and what the answer earns meanwhile. */
export function fixOutcome({ typos, status, marks }: JudgedFix): string {
  const outcome = {
    passed: 'every check passes',
    failed: 'there is still more to do',
    untouched: 'the code is still the starter’s',
  }[status];
  const those = typos.length === 1 ? 'that' : 'those';
  const fixed = `With ${those} fixed, ${outcome}.`;
  if (marks === undefined || status === 'untouched') return fixed;
  const share =
    status === 'failed' && marks > 0
      ? ': three quarters of what the fixed copy earns'
      : '';
  return `${fixed} As it stands, it earns ${marks}${share}.`;
}

export function typoText(typo: Typo, paint: Paint = unpainted): string {
  const margins =
    `${typo.before}\n${typo.after}`.match(/^[ \t]*(?=\S)/gm) ?? [];
  const margin = Math.min(...margins.map((each) => each.length));
  const marked = (tone: Tone, sign: string, text: string): string[] =>
    (text.match(/.+/g) ?? []).map((line) =>
      paint(tone, `  ${sign} ${printable(line.slice(margin))}`),
    );
  return [
    `${printable(typoHeadline(typo))}\n`,
    ...marked('bad', '-', typo.before),
    ...marked('good', '+', typo.after),
  ].join('\n');
}

export function typeProblemText(problem: TypeProblem): string {
  const { file, line, column, code, message, plain } = problem;
  const first = `${file}:${line}:${column}: ${message}`;
  return first + (code ? ` (TS${code})` : '') + (plain ? `\n${plain}` : '');
}

/** Shows control characters as `\u001b`, so that they control nothing. */
export function printable(text: string): string {
  return text.replace(
    /(?![\n\t])[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu,
    (character) =>
      `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

function checksText(
  checks: CheckResult[],
  paint: Paint,
  mostFailures: number,
): string {
  // One mistake often fails several checks in the same words.
  const explained = new Set<string>();
  const lines = checks.map(({ name, status, message }) => {
    if (status === 'passed') return `${paint('good', 'ok  ')}  ${name}`;
    if (status === 'skipped') return paint('quiet', `-     ${name} (not run)`);
    const line = `${paint('bad', 'FAIL')}  ${name}`;
    if (explained.has(message) || explained.size >= mostFailures) return line;
    explained.add(message);
    return `${line}\n\n${indent(printable(message), '      ')}\n`;
  });
  if (checks.some(({ status }) => status === 'skipped')) {
    lines.push('\nWhat did not run was not checked. It may well be right.');
  }
  return lines.join('\n').trimEnd();
}

function indent(text: string, margin = '  '): string {
  return text.replace(/^(?=.)/gm, margin);
}
