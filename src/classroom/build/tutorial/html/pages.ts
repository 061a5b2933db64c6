// The text of each page, made as the site is built.
import { escapeHtml } from '../../../../diagram/escapeHtml';
import type { StepTexts } from '../../../tutorial/homework';
import type { Tutorial, WrittenStep } from '../../../tutorial/replay';
import { stepProse } from './prose';

const goalList = /<p><strong>Goals<\/strong>[^]*?<\/ul>/;

export function textsOf(
  tutorial: Tutorial,
  pictureAddress: (path: string) => string,
): StepTexts {
  const steps = tutorial.steps.map((_, at) => stepText(tutorial, at));
  const texts = [openingText(tutorial), ...steps].map((text) =>
    text.replace(/(?<=<img src=")[^"]+/g, (path) => pictureAddress(path)),
  );
  return { ...texts };
}

/** `shell` is index.html. The text is in it, so that it needs no script. */
export function pageOf(shell: string, number: number, text: string): string {
  const title = /<h1>(.*)<\/h1>/.exec(text)?.[1].replace(/<.*?>/g, '');
  return shell
    .replace('<title>Tutorial', () => `<title>${title}`)
    .replace('data-step="0">', () => `data-step="${number}">${text}`);
}

function titleOf({ title }: WrittenStep): string {
  return escapeHtml(title).replace(/`(.*?)`/g, '<code>$1</code>');
}

function linkTo(step: WrittenStep | undefined, rel: 'prev' | 'next'): string {
  if (!step) return '';
  const name = `Step ${step.number}: ${titleOf(step)}`;
  const label = rel === 'prev' ? `← ${name}` : `${name} →`;
  return `<a rel="${rel}" href="step-${step.number}.html">${label}</a>`;
}

function openingText({ opening, steps }: Tutorial): string {
  const items = steps.map((step) => {
    const link = `<a href="step-${step.number}.html">${titleOf(step)}</a>`;
    return `<li value="${step.number}">${link}</li>`;
  });
  return `${stepProse(opening, [], false)}
<nav class="turn" aria-label="Steps">${linkTo(steps[0], 'next')}</nav>
<h2 id="steps">All steps</h2>
<ol class="contents">${items.join('\n')}</ol>`;
}

function stepText({ steps, closing }: Tutorial, at: number): string {
  const { number, tokens, edits, queries } = steps[at];
  const others = queries.map(
    (query) => ` <a href="play-${number}.html${query}">with ${query}</a>`,
  );
  const ways = `</h1><p id="ways" class="buttons">
<a id="play" href="play-${number}.html">Play the finished step</a>
<span class="elsewhere">${others.join('')}</span></p>`;
  const links = linkTo(steps[at - 1], 'prev') + linkTo(steps[at + 1], 'next');
  const prose = stepProse(tokens, edits, true).replace(
    goalList,
    '<section class="goals">$&</section>',
  );
  return `${prose.replace('</h1>', ways)}
${at === steps.length - 1 ? stepProse(closing, [], false) : ''}
<nav class="turn" aria-label="Steps">${links}</nav>
<div id="step-files"></div>
<p class="elsewhere"><a href="my-game-${number}.zip" download>Download them as a zip</a>.
Unpack it, and run <code>npm install</code> and then <code>npm start</code> in its folder.</p>`;
}
