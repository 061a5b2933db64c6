// The details of a verdict. They belong in an element of class `findings`.
import $ from 'jquery/slim';
import { panelsOf } from '../../checker/Failure';
import type { Failure, Place } from '../../checker/Failure';
import type { CheckResult, TypeProblem, Verdict } from '../../checker/Verdict';
import { button, paragraph } from './controls';
import { picture } from './pictures';
import { block } from './prose';

/** What the reader may do about a finding. Each is offered only if given. */
export interface Remedies {
  goTo?: (place: Place & { column?: number }) => void;
}

const marks = { passed: '✓', failed: '✕', skipped: '–' };

export function findingsOf(verdict: Verdict, remedies: Remedies = {}): JQuery[] {
  const { typeErrors, error, checks, reveal, shapes, output } = verdict;
  const sections = typeErrorsPart(typeErrors, remedies);
  if (error) {
    const failure = { headline: error.message, place: error.place };
    sections.push(section('The code did not run to the end', explain(failure, remedies)));
  }
  if (reveal) {
    sections.push(section('What really happens', block(reveal)).addClass('wide'));
  }
  sections.push(section('Checks', checkList(checks, remedies)));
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

/** One section, or none if there are no errors. */
export function typeErrorsPart(errors: TypeProblem[], remedies: Remedies): JQuery[] {
  const problems = errors.map((problem) => {
    const { message, code, plain } = problem;
    const original = paragraph(code ? `${message} (TS${code})` : message, 'compiler');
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
export function checkList(checks: CheckResult[], remedies: Remedies): JQuery {
  const items = [
    ...checks.filter(({ status }) => status === 'failed'),
    ...checks.filter(({ status }) => status !== 'failed'),
  ].map(({ name, status, failure }, index) => {
    const line = [
      $('<span class="mark" aria-hidden="true">').text(marks[status]),
      $('<span class="unseen">').text(`${status}: `),
      $('<span>').text(name),
    ];
    const content = failure
      ? $('<details>')
          .prop({ open: index === 0 })
          .append($('<summary>').append(line), explain(failure, remedies))
      : $('<p>').append(line);
    return $('<li>').addClass(status).append(content);
  });
  return $('<ul class="checks">').append(items);
}

export function explain(failure: Failure, remedies: Remedies): JQuery {
  const { place, headline, picture: panels, advice } = failure;
  return $('<div class="problem">').append(
    $('<div class="words">').append(
      place ? link(place, remedies) : [],
      paragraph(headline),
      advice ? paragraph(advice, 'advice') : [],
    ),
    panels ? picture(panels) : [],
  );
}

function link(place: Place, { goTo }: Remedies): JQuery {
  const label = `${place.file}, line ${place.line}`;
  if (!goTo) return paragraph(label, 'hint');
  return button(label, () => goTo(place)).addClass('link');
}
