import $ from 'jquery/slim';
import { splitter } from '../../shared/split';
import type { Lab } from '../Lab';

/** Until its splitter is moved, the verdict is as high as its first finding. */
export function arrangePanes(lab: Lab): void {
  const [main, findings] = [$('main'), $('#findings')];
  $('#reading').after(splitter(main, 'columns', 'Width of the task', '--left'));
  $('#verdict').after(splitter(main, 'rows', 'Top of the verdict', '--top'));

  function makeRoom(): void {
    const { status, reveal } = lab.verdict() ?? {};
    // Before there is an answer to find fault with, the task matters most.
    const isEarly =
      status === 'untouched' ||
      (status === 'failed' && lab.exercise.predictions && !reveal);
    const [first] = [
      ...findings.find('.problem, .wide'),
      ...findings.children(),
    ];
    const top =
      $('#verdict')[0].getBoundingClientRect().top - findings[0].scrollTop;
    const height =
      first && !isEarly ? first.getBoundingClientRect().bottom - top : 0;
    main.css('--finding', `${Math.ceil(height)}px`);
  }

  const soon = (): number => requestAnimationFrame(makeRoom);
  lab.on(['open', 'verdict'], makeRoom);
  new ResizeObserver(soon).observe(findings[0]);
}
