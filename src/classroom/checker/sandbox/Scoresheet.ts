import { isTestFile } from '../answerFiles';
import { sourceLine } from '../compiler/emit';
import type { Compiled } from '../compiler/emit';
import type { Exercise } from '../Course';
import { failureText } from '../../../contract/Failure';
import type { Failure, Place } from '../../../contract/Failure';
import { limits } from '../limits';
import { skipped, stopReason } from '../Verdict';
import type { CheckResult, Findings, RunError, Verdict } from '../Verdict';
import type { Stop } from './Engine';
import type { Message, Thrown } from './messages';

/** Gathers what the sandbox reports during one run. */
export class Scoresheet {
  private readonly results: CheckResult[] = [];
  private extras: Pick<Verdict, 'reveal' | 'shapes' | 'notes'> = {};
  private error?: RunError;
  private output = '';
  private outputIsFull = false;

  constructor(
    private readonly exercise: Pick<Exercise, 'checks' | 'allowance'>,
    private readonly modules: Map<string, Compiled>,
  ) {}

  receive(message: Message): unknown {
    switch (message.type) {
      case 'print':
        return this.print(message.text);
      case 'check':
        return this.addResult(message.failure, message.thrown);
      case 'skipped':
        return this.results.push(skipped(this.nextName()));
      case 'notLoaded':
        return this.stop({ kind: 'throw', thrown: message.thrown });
      case 'extras': {
        const { reveal, shapes, notes } = message;
        this.extras = {
          ...(reveal && { reveal }),
          ...(shapes && { shapes }),
          ...(notes?.length && { notes }),
        };
      }
    }
  }

  /** Of several stops, the first is reported. */
  stop(stop: Stop): void {
    this.error ??= runError(stop, this.modules, this.exercise.allowance);
  }

  findings(): Findings {
    const { error, output, results } = this;
    const checks = this.exercise.checks.map(
      ({ name }, index) => results[index] ?? skipped(name),
    );
    return { ...(error && { error }), checks, output, ...this.extras };
  }

  private nextName(): string {
    return this.exercise.checks[this.results.length].name;
  }

  private addResult(found?: Failure, thrown?: Thrown): void {
    const name = this.nextName();
    if (!found) {
      this.results.push({ name, status: 'passed', message: '' });
      return;
    }
    const place = placeOf(thrown, this.modules) ?? found.place;
    const failure = {
      ...(isRecursion(thrown) ? { headline: stopReason('recursion') } : found),
      ...(place && { place }),
    };
    const message = failureText(failure);
    this.results.push({ name, status: 'failed', message, failure });
  }

  /** Returns whether there is room for more. */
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
}

export function runError(
  { kind, thrown }: Stop,
  modules: Map<string, Compiled>,
  allowance?: number,
): RunError {
  if (kind === 'throw' && isRecursion(thrown)) kind = 'recursion';
  const message =
    kind === 'throw'
      ? `The code threw ${thrown?.text}`
      : stopReason(kind, allowance);
  const place = placeOf(thrown, modules);
  return { kind, message, ...(place && { place }) };
}

/** The innermost line of the stack that is the student's own. */
export function placeOf(
  thrown: Thrown | undefined,
  modules: Map<string, Compiled>,
): Place | undefined {
  const frames = thrown?.stack.matchAll(/\/work\/(.+?\.ts):(\d+):?(\d*)/g);
  const places = [...(frames ?? [])].flatMap(([, file, line, column]) => {
    const compiled = modules.get(file);
    return compiled ? { file, line: sourceLine(compiled, +line, +column) } : [];
  });
  // Every failing test would otherwise point at the helper that throws.
  const isAllTests = places.every(({ file }) => isTestFile(file));
  return places.at(isAllTests ? -1 : 0);
}

function isRecursion(thrown?: Thrown): boolean {
  return /^(Internal|Syntax)Error: stack overflow$/.test(thrown?.text ?? '');
}
