import { failureText, panelsOf, pictureText } from './Failure';
import type { CheckResult, TypeProblem, Verdict } from './Verdict';

/** What a part of the text is, for a terminal that wants to colour it. */
export type Tone = 'heading' | 'good' | 'bad' | 'quiet';

export interface TextOptions {
  paint?: (tone: Tone, text: string) => string;
  /** Explain only this many failed checks, and just name the others. */
  mostFailures?: number;
}

/** The verdict in words, without its id and status. Safe for a terminal. */
export function verdictText(
  verdict: Verdict,
  { paint = (_, text) => text, mostFailures = Infinity }: TextOptions = {},
): string {
  const { typeErrors, error, checks, output, reveal, shapes } = verdict;
  const parts: string[] = [];
  const add = (title: string, body: string): void => {
    parts.push(`${paint('heading', title)}\n${indent(printable(body))}`);
  };

  if (typeErrors.length > 0) {
    add('Type errors', typeErrors.map(typeProblemText).join('\n\n'));
  }
  if (error) {
    const { message: headline, place } = error;
    add('The code did not run to the end', failureText({ headline, place }));
  }
  parts.push(
    `${paint('heading', 'Checks')}\n` +
      indent(checksText(checks, paint, mostFailures)),
  );
  if (reveal) add('What really happens', reveal);
  if (shapes) add('Your piece', pictureText(panelsOf(shapes)));
  if (output) add('Your code printed', output.trimEnd());
  return parts.join('\n\n');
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
  paint: NonNullable<TextOptions['paint']>,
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
  return lines.join('\n').trimEnd();
}

function indent(text: string, margin = '  '): string {
  return text.replace(/^(?=.)/gm, margin);
}
