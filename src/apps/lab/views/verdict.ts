import $ from 'jquery/slim';
import { count } from '../../../checker/count';
import { panelsOf } from '../../../checker/Failure';
import type { Failure, Place } from '../../../checker/Failure';
import { marksFor } from '../../../checker/marks';
import type { CheckResult, Verdict } from '../../../checker/Verdict';
import type { Editor } from '../../shared/editor/Editor';
import type { Lab } from '../Lab';
import { button, paragraph } from '../../shared/controls';
import { picture } from '../../shared/pictures';
import { statusWords } from './progress';
import { block } from '../../shared/prose';

const marks = { passed: '✓', failed: '✕', skipped: '–' };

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
      findings.append(onwards(verdict), parts(verdict));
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
      if (line >= 0) return editor.goTo(path, line + 1, Infinity);
    }
    editor.focus();
  }

  function parts(verdict: Verdict): JQuery[] {
    const { typeErrors, error, checks, reveal, shapes, output } = verdict;
    const sections: JQuery[] = [];
    const add = (title: string, ...content: JQuery[]): JQuery => {
      const section = $('<div>').append($('<h3>').text(title), content);
      sections.push(section);
      return section;
    };
    if (typeErrors.length > 0) {
      const problems = typeErrors.map((problem) => {
        const { message, code, plain, column } = problem;
        const words = $('<div class="words">').append(
          link(problem, column),
          plain ? paragraph(plain) : [],
          paragraph(code ? `${message} (TS${code})` : message, 'compiler'),
        );
        return $('<div class="problem">').append(words);
      });
      add('Type errors', ...problems);
    }
    if (error) {
      const { message: headline, place } = error;
      add('The code did not run to the end', explain({ headline, place }));
    }
    if (reveal) add('What really happens', block(reveal)).addClass('wide');
    // Failures lead, so that the first one's picture needs no scrolling.
    const items = [
      ...checks.filter(({ status }) => status === 'failed'),
      ...checks.filter(({ status }) => status !== 'failed'),
    ].map((check, index) => checkItem(check, index === 0));
    add('Checks', $('<ul class="checks">').append(items));
    if (shapes?.length) add('Your piece', picture(panelsOf(shapes)));
    if (output) add('Your code printed', block(output.trimEnd()));
    return sections;
  }

  /** One thing at a time: only the first failure starts unfolded. */
  function checkItem(check: CheckResult, open: boolean): JQuery {
    const { name, status, failure } = check;
    const line = [
      $('<span class="mark" aria-hidden="true">').text(marks[status]),
      $('<span class="unseen">').text(`${status}: `),
      $('<span>').text(name),
    ];
    const content = failure
      ? $('<details>')
          .prop({ open })
          .append($('<summary>').append(line), explain(failure))
      : $('<p>').append(line);
    return $('<li>').addClass(status).append(content);
  }

  function explain(failure: Failure): JQuery {
    const { place, headline, picture: panels, advice } = failure;
    return $('<div class="problem">').append(
      $('<div class="words">').append(
        place ? link(place) : [],
        paragraph(headline),
        advice ? paragraph(advice, 'advice') : [],
      ),
      panels ? picture(panels) : [],
    );
  }

  function link({ file, line }: Place, column?: number): JQuery {
    const go = (): void => editor.goTo(file, line, column);
    return button(`${file}, line ${line}`, go).addClass('link');
  }
}

function headline(status: string, summary: string): void {
  $('#status').text(status);
  $('#summary').text(summary);
}
