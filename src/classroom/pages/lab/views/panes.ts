import $ from 'jquery/slim';
import type { Verdict } from '../../../checker/Verdict';
import { button } from '../../shared/controls';
import { splitter } from '../../shared/split';
import type { Lab } from '../Lab';

/**
 * Until its splitter is moved, the verdict is as high as its first finding.
 * It folds to its headline while there is something else to read.
 */
export function arrangePanes(lab: Lab): void {
  const [main, findings] = [$('main'), $('#findings')];
  $('#reading').after(splitter(main, 'columns', 'Width of the task', '--left'));
  $('#verdict').after(splitter(main, 'rows', 'Top of the verdict', '--top'));

  let isFolded = true;
  const toggle = button('Details', () => {
    main.css('--top', '');
    fit(!isFolded);
  });
  $('#headline').append(toggle.attr({ id: 'fold', class: 'link' }));

  function fit(fold = isFolded): void {
    isFolded = fold;
    toggle.attr('aria-expanded', String(!fold));
    const [first] = [
      ...findings.find('.problem, .wide:not(.notes)'),
      ...findings.children(),
    ];
    const height = first && !fold ? `${heightTo(first)}px` : '';
    $('#verdict')[0].style.height = height;
  }

  let seen: Verdict | undefined;
  lab.on(['open'], () => fit(isEarly(lab)));
  lab.on(['verdict'], () => {
    if (seen !== lab.verdict() || lab.fault) fit(isEarly(lab));
    seen = lab.verdict();
  });
  $('#tabs button').on('click', () => fit(true));
  findings.on('focusin', () => fit(false));
  new ResizeObserver(() => requestAnimationFrame(() => fit())).observe(
    findings[0],
  );
}

function heightTo(finding: Element): number {
  const { top } = $('#headline')[0].getBoundingClientRect();
  const { bottom } = finding.getBoundingClientRect();
  return Math.ceil(bottom + $('#findings')[0].scrollTop + 8 - top);
}

/** Before there is an answer to find fault with, the task matters most. */
function isEarly(lab: Lab): boolean {
  if (lab.fault) return false;
  const { status = 'untouched', reveal, typeErrors } = lab.verdict() ?? {};
  const isChoosing = lab.exercise.predictions && !reveal && !typeErrors?.length;
  return status === 'untouched' || (status === 'failed' && Boolean(isChoosing));
}
