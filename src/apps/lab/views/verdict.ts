import $ from 'jquery/slim';
import { count } from '../../../checker/count';
import { marksFor } from '../../../checker/marks';
import type { Verdict } from '../../../checker/Verdict';
import type { Editor } from '../../shared/editor/Editor';
import type { Lab } from '../Lab';
import { button, paragraph } from '../../shared/controls';
import { findingsOf } from '../../shared/findings';
import { statusWords } from './progress';

/** The checker's verdict on the open exercise. */
export function showVerdict(lab: Lab, editor: Editor): void {
  let drawn: string | undefined;

  lab.on(['open'], () => $('#findings').scrollTop(0));
  lab.on(['open', 'edit', 'verdict'], () => {
    const { fault } = lab;
    const verdict = fault === undefined ? lab.verdict() : undefined;
    const isBusy = fault === undefined && !lab.isJudged();
    $('#verdict').attr({
      'data-status': verdict?.status ?? (isBusy ? 'unchecked' : 'fault'),
      'data-busy': String(isBusy),
    });
    // Drawing the same again would lose the reader's place, and say it twice.
    const next = JSON.stringify([verdict, fault]);
    if (next === drawn) return;
    drawn = next;
    const findings = $('#findings').empty();
    if (verdict) {
      headline(statusWords[verdict.status], summary(verdict));
      findings.append(
        onwards(verdict),
        findingsOf(verdict, { goTo: (place) => editor.goTo(place) }),
      );
    } else if (fault === undefined) {
      headline(statusWords.unchecked, 'You can start typing.');
    } else {
      headline('No verdict', 'The fault is the checker’s, not yours.');
      findings.append(
        paragraph(fault.split('\n')[0]),
        button('Try again', () => lab.checkNow()),
      );
    }
  });

  function summary(verdict: Verdict): string {
    const { status, checks, typeErrors, error } = verdict;
    const { exercise } = lab;
    const passed = checks.filter((check) => check.status === 'passed').length;
    const facts = [`${passed} of ${count(checks.length, 'check')}`];
    if (typeErrors.length) facts.push(count(typeErrors.length, 'type error'));
    if (error) facts.push('stopped early');
    if (exercise.points > 0 && status !== 'untouched') {
      facts.push(`${marksFor(exercise, verdict)} of ${exercise.points} point`);
    }
    return facts.join(', ');
  }

  /** What is left to do once the code passes. */
  function onwards({ status, why }: Verdict): JQuery[] {
    if (status !== 'passed') return [];
    const { exercise, course } = lab;
    const next = course.exercises[course.exercises.indexOf(exercise) + 1];
    const buttons = [
      next
        ? button('Next exercise', () => {
            location.hash = next.id;
            $('#side').trigger('focus');
          })
        : button('Hand in', () => $('#hand-in').trigger('click')),
    ];
    if (exercise.playable) {
      buttons.push(button('Play it', () => $('#tab-try').trigger('click')));
    }
    const row = $('<p class="buttons">').append(buttons);
    if (!why) row.prepend(button('Go to the question', goToQuestion));
    row.children().first().addClass('primary');
    if (why) return [row];
    return [
      $('<div class="question">').append(
        paragraph('One question is left. Answer it in the comment:'),
        paragraph(exercise.why, 'asked'),
        row,
      ),
    ];
  }

  function goToQuestion(): void {
    for (const [path, text] of Object.entries(lab.files())) {
      const line = text.split('\n').findIndex((l) => l.includes('ANSWER:'));
      if (line >= 0)
        return editor.goTo({ file: path, line: line + 1, column: Infinity });
    }
    editor.focus();
  }
}

function headline(status: string, summary: string): void {
  $('#status').text(status);
  $('#summary').text(summary);
}
