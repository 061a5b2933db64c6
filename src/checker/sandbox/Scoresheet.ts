import { sourceLine } from '../compiler/emit';
import type { Compiled } from '../compiler/emit';
import type { Exercise } from '../curriculum';
import { failureText } from '../Failure';
import type { Failure, Place } from '../Failure';
import { limits } from '../limits';
import { skipped, stopReasons } from '../Verdict';
import type { CheckResult, RunError, Verdict } from '../Verdict';
import type { Stop } from './Engine';
import type { Message, Question, Thrown } from './messages';

type Findings = Omit<Verdict, 'id' | 'status' | 'typeErrors' | 'why'>;

/** Gathers what the sandbox says during one run. */
export class Scoresheet {
  private readonly results: CheckResult[] = [];
  private extras: Pick<Verdict, 'reveal' | 'shapes'> = {};
  private error?: RunError;
  private output = '';
  private outputIsFull = false;

  constructor(
    private readonly exercise: Exercise,
    private readonly modules: Map<string, Compiled>,
  ) {}

  hear(message: Exclude<Message, Question>): unknown {
    switch (message.type) {
      case 'print':
        return this.print(message.text);
      case 'check':
        return this.addResult(message.failure, message.thrown);
      case 'notLoaded':
        return this.stop({ kind: 'throw', thrown: message.thrown });
      case 'extras': {
        const { reveal, shapes } = message;
        this.extras = { ...(reveal && { reveal }), ...(shapes && { shapes }) };
      }
    }
  }

  stop({ kind, thrown }: Stop): void {
    if (kind === 'throw' && isRecursion(thrown)) kind = 'recursion';
    const message =
      kind === 'throw' ? `The code threw ${thrown?.text}` : stopReasons[kind];
    const place = this.placeOf(thrown);
    this.error = { kind, message, ...(place && { place }) };
  }

  findings(): Findings {
    const { error, output, results } = this;
    const checks = this.exercise.checks.map(
      ({ name }, index) => results[index] ?? skipped(name),
    );
    return { ...(error && { error }), checks, output, ...this.extras };
  }

  private addResult(found?: Failure, thrown?: Thrown): void {
    const { name } = this.exercise.checks[this.results.length];
    if (!found) {
      this.results.push({ name, status: 'passed', message: '' });
      return;
    }
    const place = this.placeOf(thrown) ?? found.place;
    const failure = {
      ...(isRecursion(thrown) ? { headline: stopReasons.recursion } : found),
      ...(lacksShifts(thrown) && { advice: shiftsAdvice }),
      ...(place && { place }),
    };
    const message = failureText(failure);
    this.results.push({ name, status: 'failed', message, failure });
  }

  /** Answers whether there is room for more. */
  private print(text: string): boolean {
    if (this.outputIsFull) return false;
    const all = `${this.output}${text}\n`;
    const kept = all
      .slice(0, limits.outputCharacters)
      .split('\n', limits.outputLines + 1);
    this.output = kept.join('\n');
    this.outputIsFull = this.output !== all;
    if (this.outputIsFull) {
      const lines = kept.slice(0, limits.outputLines).join('\n');
      this.output = `${lines}\n… (the rest is left out)\n`;
    }
    return !this.outputIsFull;
  }

  /** The innermost line of the stack that is the student's own. */
  private placeOf(thrown?: Thrown): Place | undefined {
    const frames = thrown?.stack.matchAll(/\/work\/(.+?\.ts):(\d+):?(\d*)/g);
    for (const [, file, line, column] of frames ?? []) {
      const compiled = this.modules.get(file);
      if (!compiled) continue;
      return { file, line: sourceLine(compiled, +line, +column) };
    }
  }
}

function isRecursion(thrown?: Thrown): boolean {
  return /^(Internal|Syntax)Error: stack overflow$/.test(thrown?.text ?? '');
}

const shiftsAdvice =
  'turnIfClear needs four shifts, one for each square. One that stays is [0, 0].';

/** The compiler cannot count the shifts, and the engine's words are no help. */
function lacksShifts(thrown?: Thrown): boolean {
  return (
    /Symbol\.iterator.*undefined/.test(thrown?.text ?? '') &&
    /at turnIfClear /.test(thrown?.stack ?? '')
  );
}
