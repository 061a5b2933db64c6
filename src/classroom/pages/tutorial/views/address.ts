// Each step has a page, but any of the pages can show any step, at #step-N.
import $ from 'jquery/slim';
import { attempt, closeDialog } from '../../shared/controls';
import type { StepTexts } from '../../../tutorial/homework';
import { loadPart } from '../../shared/parts';
import type { Project } from '../Project';

/** A homework file holds only some of the steps, and has no files beside it. */
const { first = 0, last = Infinity } = $('body').data();
export const isHomework = first > 0;

/** From disk, Firefox gives each page a storage of its own. */
const isKeptApart =
  location.protocol === 'file:' && navigator.userAgent.includes('Firefox/');

export function hasStep(number: number): boolean {
  return number === 0 || (first <= number && number <= last);
}

export function followStepAddress(project: Project): void {
  const own: number = $('article').data('step');
  let shown = isHomework ? NaN : own;
  if (isKeptApart && own > 0) return location.replace(`index.html#step-${own}`);
  if (isHomework) $('#links a').first().remove();

  async function show(): Promise<void> {
    const asked = Number(/^#step-(\d+)$/.exec(location.hash)?.[1]);
    const isThere = hasStep(asked) && asked <= project.steps.length;
    const wanted =
      location.hash === '#steps' ? 0 : isThere ? asked : first || own;
    if (wanted !== shown) {
      const texts = await loadPart<StepTexts>('texts.js');
      $('article').attr('data-step', wanted).html(texts[wanted]);
      document.title = `${$('h1').text()} · Falling Classes`;
      $('#reading, html').scrollTop(0);
      shown = wanted;
    }
    if (isHomework) dropWhatIsElsewhere();
    closeDialog();
    project.open(wanted);
    if (location.hash === '#steps') $('#steps')[0].scrollIntoView();
  }

  // Turning to another page would lose whatever is not stored there.
  $(document).on('click', 'a[href]', ({ currentTarget: link }) => {
    const { hasUnsavedWork } = project.notebook;
    if (!isHomework && !isKeptApart && !hasUnsavedWork) return;
    link.setAttribute(
      'href',
      link
        .getAttribute('href')
        .replace(/^(step-\d+)\.html$/, '#$1')
        .replace(/^index\.html$/, '#step-0')
        .replace(/^index\.html#/, '#'),
    );
  });
  const follow = (): void => {
    attempt(show);
  };
  addEventListener('hashchange', follow);
  follow();
}

function dropWhatIsElsewhere(): void {
  const links = $('article a[href^="step-"]').filter(
    (_, link) => !hasStep(Number(link.getAttribute('href')?.match(/\d+/))),
  );
  links.filter('[rel]').add(links.parent('.contents li')).remove();
  links.contents().unwrap();
  $('.elsewhere').remove();
}
