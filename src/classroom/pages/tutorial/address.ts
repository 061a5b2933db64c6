// Each step has a page, but any of the pages can show any step, at #step-N.
import { homeworkAssignment } from '../../tutorial/homework';

const assignment = homeworkAssignment(document.body.dataset.assignment);

/** A homework file holds only some of the steps, and has no files beside it. */
export const homework =
  assignment?.kind === 'tutorial' ? assignment : undefined;

/** From disk, Firefox gives each page a storage of its own. */
export const isKeptApart =
  location.protocol === 'file:' && navigator.userAgent.includes('Firefox/');

/** 0 is the opening. */
export function hasStep(number: number): boolean {
  if (!homework || number === 0) return true;
  return homework.first <= number && number <= homework.last;
}

/** The step that follows the `#`, if this file has it. */
export function stepInAddress(lastStep: number): number | undefined {
  if (location.hash === '#steps') return 0;
  const asked = Number(/^#step-(\d+)$/.exec(location.hash)?.[1]);
  return asked <= lastStep && hasStep(asked) ? asked : undefined;
}

/** Makes the links between steps stay on this page whenever `mustStay` says. */
export function keepLinksOnPage(mustStay: () => boolean): void {
  document.addEventListener('click', ({ target }) => {
    const link = target instanceof Element && target.closest('a[href]');
    if (!link || !(homework || isKeptApart || mustStay())) return;
    const href = String(link.getAttribute('href'))
      .replace(/^(step-\d+)\.html$/, '#$1')
      .replace(/^index\.html$/, '#step-0')
      .replace(/^index\.html#/, '#');
    link.setAttribute('href', href);
  });
}

/** Takes out of a step's text whatever a homework file cannot lead to. */
export function dropWhatIsElsewhere(article: Element): void {
  for (const link of article.querySelectorAll('a[href^="step-"]')) {
    if (hasStep(Number(link.getAttribute('href')?.match(/\d+/)))) continue;
    const whole = link.closest('.contents li, a[rel]');
    if (whole) whole.remove();
    else link.replaceWith(...link.childNodes);
  }
  article.querySelector('a[href^="../lab/"]')?.closest('p')?.remove();
  for (const part of article.querySelectorAll('.elsewhere')) part.remove();
}
