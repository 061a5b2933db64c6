import $ from 'jquery/slim';
import { count } from '../../../checker/count';
import { marksFor } from '../../../checker/marks';
import type { Verdict } from '../../../checker/Verdict';
import { button, paragraph, showNews } from '../../shared/controls';
import type { Editor } from '../../shared/editor/Editor';
import {
  findingsOf,
  headline,
  fixPart,
  typeErrorCount,
  typeErrorsPart,
} from '../../shared/findings';
import type { Remedies } from '../../shared/findings';
import type { Lab } from '../Lab';
import { statusLabels } from './progress';
import type { Side } from './side';

/** The checker's verdict on the open exercise. */
export function showVerdict(lab: Lab, editor: Editor, side: Side): void {
  const findings = $('#findings');
  let drawn: string | undefined;

  const remedies: Remedies = {
    goTo(place) {
      $('#writing').removeClass('choosing');
      editor.goTo(place);
    },
    fix({ files, typos }) {
      if (!lab.isJudged())
        return showNews('Your code has changed. Wait for its verdict.');
      lab.change(files, 'replace');
      remedies.goTo?.(typos[0]);
      showNews('Fixed. Ctrl+Z takes it back.');
      lab.checkNow();
    },
    showMe(scene) {
      side.show('try', scene);
      $('#side')[0].scrollIntoView({ block: 'nearest' });
    },
  };

  lab.on(['open', 'edit', 'verdict'], () => {
    const { fault } = lab;
    const verdict = fault === undefined ? lab.verdict() : undefined;
    const isBusy = fault === undefined && !lab.isJudged();
    const status = verdict && lab.sitting ? 'withheld' : verdict?.status;
    $('#verdict').attr({
      'data-status': status ?? (isBusy ? 'unchecked' : 'fault'),
      'data-busy': String(isBusy),
    });
    // Drawing the same again would lose the reader's place, and say it twice.
    const shown = verdict && { ...verdict, why: verdict.why !== '' };
    const next = JSON.stringify([shown, fault]);
    if (next === drawn) return;
    drawn = next;
    findings.empty().scrollTop(0);
    if (verdict) draw(verdict);
    else if (fault === undefined) {
      headline(statusLabels.unchecked, 'You need not wait.');
    } else {
      headline('No verdict', 'The fault is the checker’s, not yours.');
      const again = button('Try again', () => lab.checkNow());
      findings.append(
        $('<div class="stack">').append(paragraph(fault.split('\n')[0]), again),
      );
    }
  });

  function draw(verdict: Verdict): void {
    if (lab.sitting) {
      const { fix, typeErrors } = verdict;
      headline(
        typeErrorCount(typeErrors),
        'A test does not say whether an answer is right.',
      );
      const cost = 'Left as it is, this costs a quarter of what you earn here.';
      findings.append(
        fix ? fixPart(fix, remedies, cost) : [],
        typeErrorsPart(fix?.typeErrors ?? typeErrors, remedies),
      );
    } else {
      headline(statusLabels[verdict.status], summary(verdict));
      if (verdict.status === 'passed') findings.append(onwards(verdict));
      findings.append(findingsOf(verdict, remedies));
    }
  }

  function summary(verdict: Verdict): string {
    const { status, checks, typeErrors, error, fix } = verdict;
    const { exercise } = lab;
    const passed = checks.filter((check) => check.status === 'passed').length;
    const facts = [`${passed} of ${count(checks.length, 'check')}`];
    if (typeErrors.length) facts.push(typeErrorCount(typeErrors));
    if (error) facts.push('stopped early');
    const parts = fix ? [count(fix.typos.length, 'typo')] : facts;
    if (exercise.points > 0 && status !== 'untouched') {
      parts.push(`${marksFor(exercise, verdict)} of ${exercise.points} point`);
    }
    return parts.join(', ');
  }

  /** What is left to do once the code passes. */
  function onwards({ why }: Verdict): JQuery {
    const { exercise, exercises } = lab;
    const index = exercises.indexOf(exercise);
    const next = exercises[index + 1];
    const row = $('<p class="buttons">');
    const add = (label: string, action: () => unknown): JQuery =>
      row.append(button(label, action));
    if (exercise.why && !why) {
      add('Answer the Why question', () => {
        side.show('task');
        $('#why').trigger('focus');
      });
    }
    if (!next) add('Hand in', () => $('#hand-in').trigger('click'));
    else if (index >= 0) {
      add('Next exercise', () => {
        location.hash = next.id;
        $('#side').trigger('focus');
      });
    }
    if (exercise.playable) add('Play it', () => side.show('try'));
    row.children().first().addClass('primary');
    return row;
  }
}
