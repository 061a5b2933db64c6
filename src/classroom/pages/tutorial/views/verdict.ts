import $ from 'jquery/slim';
import type { StepVerdict } from '../../../tutorial/StepVerdict';
import { stepVerdictText } from '../../../tutorial/stepVerdictText';
import { showNews } from '../../shared/controls';
import {
  headline,
  fixPart,
  typeErrorCount,
  typeErrorsPart,
} from '../../shared/findings';
import type { Remedies } from '../../shared/findings';
import { block } from '../../shared/prose';
import type { Checkup } from '../Checkup';
import type { Project } from '../Project';
import type { GoTo } from './files';

/** What the checks have found: the types at once, and the rest as it comes. */
export function showStepVerdict(
  project: Project,
  checkup: Checkup,
  goTo: GoTo,
): void {
  const remedies: Remedies = {
    goTo,
    fix(fix) {
      if (!checkup.known.fix) {
        return showNews('Your code has changed. Wait for its verdict.');
      }
      project.change({ ...project.files, ...fix.files });
      goTo(fix.typos[0]);
      showNews('Fixed. Ctrl+Z takes it back.');
    },
  };
  const [types, rest] = [$('<div class="wide">'), $('<div class="wide">')];
  $('#findings')
    .append(types, rest)
    .on('click', '[data-file]', ({ target: { dataset } }) =>
      goTo({ file: dataset.file, line: Number(dataset.line) }),
    );
  $('#check').on('click', () => checkup.now());
  project.on(['open'], () => {
    redraw(types.add(rest), '', () => []);
    announce('Checking…', 'You need not wait.', 'unchecked');
  });

  checkup.on(() => {
    const { typeErrors, fix, judgement, fault } = checkup.known;
    $('#verdict').attr({
      'data-typed': String(Boolean(typeErrors)),
      'data-busy': String(!judgement && !fault),
    });
    if (fault) {
      const words = `${fault.split('\n')[0]} Press Check to try again.`;
      return announce('No verdict', words, 'fault');
    }
    if (!typeErrors) return;
    redraw(types, [typeErrors, fix], () => [
      ...(fix ? [fixPart(fix, remedies)] : []),
      ...typeErrorsPart(typeErrors, remedies),
    ]);
    if (judgement) {
      announce(statusOf(judgement), factsOf(judgement), toneOf(judgement));
      redraw(rest, judgement, () => detailsOf(judgement));
    } else if (typeErrors.length > 0) {
      announce(typeErrorCount(typeErrors), '', 'failed');
    } else if ($('#verdict').attr('data-status') === 'failed') {
      announce('Checking…', 'No type errors', 'unchecked');
    }
  });
}

/** Drawing the same again would fold up what the reader has opened. */
function redraw(place: JQuery, about: unknown, parts: () => JQuery[]): void {
  const key = JSON.stringify(about);
  if (place.data('drawn') !== key)
    place.data('drawn', key).empty().append(parts());
}

function announce(status: string, summary: string, tone: string): void {
  headline(status, summary);
  $('#verdict').attr('data-status', tone);
}

function statusOf({ step, outcome }: StepVerdict): string {
  if (outcome === 'done') return `Step ${step} is done`;
  if (outcome === 'unsure') return 'This check cannot tell';
  return `Step ${step} is not done yet`;
}

function toneOf({ outcome, typeErrors }: StepVerdict): string {
  return outcome === 'done'
    ? 'passed'
    : typeErrors.length > 0
      ? 'failed'
      : 'untouched';
}

function factsOf({ typeErrors, tests }: StepVerdict): string {
  const errors = typeErrorCount(typeErrors);
  if (!tests) return errors;
  const failed =
    tests.failures.length > 0 ? `${tests.failures.length} failed, ` : '';
  return `${errors}. Tests: ${failed}${tests.passed} passed`;
}

function detailsOf(verdict: StepVerdict): JQuery[] {
  return [block(stepVerdictText(verdict))];
}
