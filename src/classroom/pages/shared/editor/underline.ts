import type { Diagnostic } from '@codemirror/lint';
import $ from 'jquery/slim';
import type { TypeProblem } from '../../../checker/Verdict';

/** A type error as CodeMirror marks it, in a text of this length. */
export function underline(problem: TypeProblem, length: number): Diagnostic {
  const { from, to, message, plain } = problem;
  return {
    from: Math.min(from, length),
    to: Math.min(to, length),
    severity: 'error',
    message: plain ? `${message}\n${plain}` : message,
    renderMessage: () =>
      $('<div>').append(
        $('<p class="compiler" translate="no">').text(message),
        plain ? $('<p>').text(plain) : [],
      )[0],
  };
}
