import type { Exercise } from '../../checker/Course';
import { fingerprint } from '../../coursework/fingerprint';
import type { Row } from '../Row';
import type { ClassNotes } from '../students';
import { classHeadline } from '../summary';
import { Markup, markup } from './html';
import { marksTable } from './marksTable';
import { panel } from './panel';
import { script } from './script';
import { inventions, notes, whyAnswers } from './sections';
import { pageStyle, viewStyle } from './style';
import { teachAgain } from './teachAgain';

/** report.html: one file, which loads nothing else. */
export function reportPage(
  title: string,
  rows: Row[],
  exercises: Exercise[],
  classNotes: ClassNotes,
): string {
  const project = markup`<p><a href="#projector">Show it on the projector, with no names</a></p>`;
  const sections = (
    [
      ['notes', 'Look at these first', notes(rows, classNotes)],
      [
        'teach',
        'What to teach again',
        markup`${project}${teachAgain(rows, exercises)}`,
      ],
      ['marks', 'Marks', marksTable(exercises, rows)],
      ['why', 'Answers to “why”', whyAnswers(rows, exercises)],
      ['pieces', 'Invented pieces', inventions(rows, exercises)],
    ] as const
  ).filter(([, , body]) => body?.text);
  const panels = rows.map((row, at) =>
    row.cells.map((cell) => panel(at, row, cell)),
  );
  const body = markup`<header>
      <p class="quiet">Falling Classes · ${title}</p>
      <h1>Class report</h1>
      <p class="lead">${classHeadline(rows, exercises)}</p>
      <nav>${sections.map(([id, name]) => markup`<a href="#${id}">${name}</a>`)}</nav>
      <noscript><p>To open a student's code, allow JavaScript.</p></noscript>
    </header>
    <main>
      ${sections.map(([id, name, view]) => markup`<section id="${id}"><h2>${name}</h2>${view}</section>`)}
    </main>
    <dialog aria-labelledby="whose">
      <div class="buttons">
        <button id="previous">Previous</button>
        <button id="next" autofocus>Next student</button>
        <button id="close">Close</button>
      </div>
      <div id="answer"></div>
    </dialog>
    <template id="projector"><div class="projected">
      <h2 id="whose">What to look at again</h2>${teachAgain(rows, exercises, 'class')}
    </div></template>
    ${panels}`;

  // Even if a student's text became markup, it could not run or fetch.
  const nonce = fingerprint(body.text);
  const policy = `default-src 'none'; style-src 'unsafe-inline'; script-src 'nonce-${nonce}'`;
  return markup`<!doctype html>
    <html lang="en">
    <head>
      <meta charset="utf-8">
      <meta http-equiv="Content-Security-Policy" content="${policy}">
      <meta name="viewport" content="width=device-width, initial-scale=1">
      <title>Class report: ${title}</title>
      <style>${new Markup(pageStyle + viewStyle)}</style>
    </head>
    <body class="report">${body}
    <script nonce="${nonce}">${new Markup(script)}</script></body></html>\n`
    .text;
}
