import type { Diagnostic } from '@codemirror/lint';
import type { TypeProblem } from '../../../checker/Verdict';
import { errorCard } from './cards';

/** A type error as CodeMirror marks it, in a text of this length. */
export function underline(problem: TypeProblem, length: number): Diagnostic {
  const { from, to, message, plain } = problem;
  return {
    from: Math.min(from, length),
    to: Math.min(to, length),
    severity: 'error',
    message: plain ? `${message}\n${plain}` : message,
    renderMessage: () => errorCard(problem),
  };
}
