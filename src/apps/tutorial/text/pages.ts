import type { Tutorial, WrittenStep } from '../../course/tutorial/replay';
import { escapeHtml, fileListing } from './listings';
import { prose } from './prose';

function page(title: string, body: string): string {
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeHtml(title)} · Falling Classes</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="site.css">
<script defer src="site.js"></script>
</head>
<body>
<header>
<nav aria-label="Site">
<a href="../index.html">Play Falling Classes</a>
<a href="index.html">Before you start</a>
<a href="index.html#steps">All steps</a>
</nav>
</header>
${body}
</body>
</html>
`;
}

function nameOf({ number, title }: WrittenStep): string {
  return `Step ${number}: ${title.replaceAll('`', '')}`;
}

function linkTo(step: WrittenStep | undefined, rel: 'prev' | 'next'): string {
  if (!step) return '';
  const name = escapeHtml(nameOf(step));
  const label = rel === 'prev' ? `← ${name}` : `${name} →`;
  return `<a rel="${rel}" href="step-${step.number}.html">${label}</a>`;
}

export function openingPage({ opening, steps }: Tutorial): string {
  const items = steps.map(({ number, title }) => {
    const label = escapeHtml(title).replace(/`(.*?)`/g, '<code>$1</code>');
    return `<li><a href="step-${number}.html">${label}</a></li>`;
  });
  return page(
    'Tutorial',
    `<main>
${prose(opening, [], false)}
<nav class="turn" aria-label="Steps">${linkTo(steps[0], 'next')}</nav>
<h2 id="steps">All steps</h2>
<ol class="contents">${items.join('\n')}</ol>
</main>`,
  );
}

export function stepPage({ steps, closing }: Tutorial, at: number): string {
  const step = steps[at];
  const text = prose(step.tokens, step.edits, true);
  const ending = at === steps.length - 1 ? prose(closing, [], false) : '';
  const links = linkTo(steps[at - 1], 'prev') + linkTo(steps[at + 1], 'next');
  return page(
    nameOf(step),
    `<main class="step">
<article>${text}${ending}</article>
${gamePanel(step, text)}
<div>
<nav class="turn" aria-label="Steps">${links}</nav>
${filesPanel(step)}
</div>
</main>`,
  );
}

/** The game waits to be asked, so that nothing moves while you read. */
function gamePanel({ number }: WrittenStep, text: string): string {
  const queries = [...text.matchAll(/href="http:\/\/localhost:\d+\/(\?\w+)"/g)];
  const links = ['', ...queries.map(([, query]) => query)].map((query) => {
    const label = query ? `Run it with ${query}` : `Run step ${number}`;
    return `<a href="play-${number}.html${query}" target="game">${label}</a>`;
  });
  return `<section class="game" aria-label="The game so far">
<p>${links.join(' ')} <a href="idle.html" target="game">Stop</a></p>
<iframe name="game" src="idle.html" title="The game after step ${number}"></iframe>
</section>`;
}

function filesPanel({ number, files, edits }: WrittenStep): string {
  const listings = Object.keys(files)
    .sort()
    .map((path) => {
      const edit = edits.find((edit) => edit.path === path);
      const news = edit?.verb === 'Create' ? 'new' : 'changed';
      return `<details>
<summary><code>${path}</code>${edit ? ` <mark>${news}</mark>` : ''}</summary>
${fileListing(path, files[path])}</details>`;
    });
  return `<section class="files">
<h2>Your files after step ${number}</h2>
<p><a href="my-game-${number}.zip" download>Download them as a zip</a>. Unpack it,
and run <code>npm install</code> and then <code>npm start</code> in the folder that holds <code>package.json</code>.</p>
${listings.join('\n')}
</section>`;
}
