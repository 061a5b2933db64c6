// The parts of a verdict. Its details belong in an element of class `findings`.
import $ from 'jquery/slim';
import { count } from '../../checker/count';
import { panelsOf } from '../../../contract/Failure';
import type { Failure, Place } from '../../../contract/Failure';
import type { Scene } from '../../../contract/Scene';
import type {
  CheckResult,
  Fix,
  TypeProblem,
  Verdict,
} from '../../checker/Verdict';
import { fixOutcome } from '../../checker/verdictText';
import { button, paragraph, setText } from './controls';
import { picture } from './pictures';
import { block } from './prose';

/** What the reader may do about a finding. Each is offered only if given. */
export interface Remedies {
  goTo?: (place: Place & { column?: number }) => void;
  fix?: (fix: Fix) => void;
  showMe?: (scene: Scene) => void;
}

const marks = { passed: '✓', failed: '✕', skipped: '–' };

export function headline(status: string, summary: string): void {
  setText('#status', status);
  setText('#summary', summary);
}

/** "No type errors", "1 type error". */
export function typeErrorCount(errors: TypeProblem[]): string {
  return count(errors.length, 'type error').replace(/^0/, 'No');
}

export function findingsOf(
  verdict: Verdict,
  remedies: Remedies = {},
): JQuery[] {
  const { fix, error, checks, reveal, shapes, output, notes } = verdict;
  const sections = typeErrorsPart((fix ?? verdict).typeErrors, remedies);
  if (fix) sections.unshift(fixPart(fix, remedies, fixOutcome(fix)));
  if (error) {
    const failure = { headline: error.message, place: error.place };
    sections.push(
      section(
        'The code did not run to the end',
        failurePart(failure, remedies),
      ),
    );
  }
  // A note may be the cause of the failures, so it comes before them.
  if (notes?.length) {
    const words = notes.map((note) => paragraph(note));
    sections.push(section('Notes', ...words).addClass('wide notes'));
  }
  if (reveal) {
    sections.push(
      section('What really happens', block(reveal)).addClass('wide'),
    );
  }
  if (checks.length > 0) {
    const title = fix ? 'Checks of the fixed copy' : 'Checks';
    sections.push(section(title, checkList(checks, remedies)));
  }
  if (shapes?.length) {
    sections.push(section('Your piece', picture(panelsOf(shapes))));
  }
  if (output) {
    sections.push(section('Your code printed', block(output.trimEnd())));
  }
  return sections;
}

export function section(title: string, ...content: JQuery[]): JQuery {
  return $('<div>').append($('<h3>').text(title), content);
}

/** Each typo as its line before and after, and the button that fixes all. */
export function fixPart(fix: Fix, remedies: Remedies, outcome = ''): JQuery {
  const lines = (tag: string, text: string): JQuery[] =>
    (text.match(/.+/g) ?? []).map((line) => $(tag).text(line.trim()));
  const typos = fix.typos.flatMap((typo) => [
    $('<div>').append(
      link(typo, remedies),
      $('<span>').text(`: ${typo.words}.`),
    ),
    $('<pre translate="no">').append(
      lines('<del>', typo.before),
      lines('<ins>', typo.after),
    ),
  ]);
  const apply = remedies.fix && button('Fix it', () => remedies.fix?.(fix));
  const last = $('<p class="buttons">').append(
    apply?.addClass('primary') ?? [],
    $('<span>').text(outcome),
  );
  return $('<div class="fix wide">').append(typos, last);
}

/** One section, or none if there are no errors. */
export function typeErrorsPart(
  errors: TypeProblem[],
  remedies: Remedies,
): JQuery[] {
  const problems = errors.map((problem) => {
    const { message, code, plain } = problem;
    const original = paragraph(
      code ? `${message} (TS${code})` : message,
      'compiler',
    );
    const words = $('<div class="words">').append(
      link(problem, remedies),
      plain ? paragraph(plain) : [],
      original.attr('translate', 'no'),
    );
    return $('<div class="problem">').append(words);
  });
  return errors.length > 0 ? [section('Type errors', ...problems)] : [];
}

/** Failures lead, and only the first starts unfolded: one thing at a time. */
function checkList(checks: CheckResult[], remedies: Remedies): JQuery {
  const items = [
    ...checks.filter(({ status }) => status === 'failed'),
    ...checks.filter(({ status }) => status !== 'failed'),
  ].map(({ name, status, failure }, index) => {
    const line = [
      $('<span class="mark" aria-hidden="true">').text(marks[status]),
      $('<span class="unseen">').text(`${status}: `),
      $('<span>').text(status === 'skipped' ? `${name} (not checked)` : name),
    ];
    const item = $('<li>').addClass(status);
    if (!failure) return item.append($('<p>').append(line));
    const summary = $('<summary>').append(line);
    const details = $('<details>').append(summary);
    // Pictures take time to draw, and the student may be typing.
    const draw = (): JQuery => details.append(failurePart(failure, remedies));
    if (index === 0) draw().prop('open', true);
    else details.one('toggle', draw);
    return item.append(details);
  });
  return $('<ul class="checks">').append(items);
}

export function failurePart(failure: Failure, remedies: Remedies): JQuery {
  const { place, picture: panels, advice, scene } = failure;
  const { showMe } = remedies;
  const drawn = panels ? picture(panels) : $('<div>');
  if (scene && showMe) {
    drawn.append(button('Show me', () => showMe(scene)).addClass('show-me'));
  }
  return $('<div class="problem">').append(
    $('<div class="words">').append(
      place ? link(place, remedies) : [],
      paragraph(failure.headline),
      advice ? paragraph(advice, 'advice') : [],
    ),
    drawn.is(':empty') ? [] : drawn,
  );
}

function link(place: Place, { goTo }: Remedies): JQuery {
  const label = `${place.file}, line ${place.line}`;
  if (!goTo) return $('<span class="hint">').text(label);
  return button(label, () => goTo(place)).addClass('link');
}
