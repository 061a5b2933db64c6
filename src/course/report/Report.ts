import { createHash } from 'node:crypto';
import {
  appendFileSync,
  createReadStream,
  createWriteStream,
  writeFileSync,
} from 'node:fs';
import { pipeline } from 'node:stream/promises';
import type { Exercise } from '../../checker/curriculum';
import type { Marked, Row } from '../grading/Row';
import type { Download } from '../grading/submissions';
import { headline } from '../grading/summary';
import { Findings } from './Findings';
import { Markup, markup } from './html';
import { marksTable } from './marksTable';
import { panel } from './panel';
import { script } from './script';
import { inventions, notes, whyAnswers } from './sections';
import { style } from './style';
import { teachAgain } from './teachAgain';

/** Even if a student's text became markup, it could not run or fetch. */
const policy =
  "default-src 'none'; style-src 'unsafe-inline'; " +
  `script-src 'sha256-${createHash('sha256').update(script).digest('base64')}'`;

/** The class's code is most of the report, so it waits in a file. */
export class Report {
  private readonly findings: Findings[];

  constructor(
    private readonly exercises: Exercise[],
    private readonly panelsFile: string,
  ) {
    this.findings = exercises.map((each, at) => new Findings(each, at));
    writeFileSync(panelsFile, '');
  }

  /** `student` is the row's place in the table. */
  add(student: number, row: Row, marked: Marked[]): void {
    const panels = marked.map((each) => panel(student, row, each).text);
    appendFileSync(this.panelsFile, panels.join(''));
    for (const each of marked) {
      this.findings[this.exercises.indexOf(each.exercise)].add(student, each);
    }
  }

  async write(
    path: string,
    title: string,
    rows: Row[],
    download: Download,
  ): Promise<void> {
    writeFileSync(path, this.page(title, rows, download).text);
    const output = createWriteStream(path, { flags: 'a' });
    await pipeline(createReadStream(this.panelsFile), output);
    appendFileSync(path, `<script>${script}</script></body></html>\n`);
  }

  private page(title: string, rows: Row[], download: Download): Markup {
    const { exercises, findings } = this;
    const sections = [
      { id: 'notes', name: 'Look at these first', body: notes(rows, download) },
      {
        id: 'teach',
        name: 'What to teach again',
        body: teachAgain(findings, rows),
      },
      { id: 'marks', name: 'Marks', body: marksTable(exercises, rows) },
      { id: 'why', name: 'Answers to “why”', body: whyAnswers(findings, rows) },
      {
        id: 'pieces',
        name: 'Invented pieces',
        body: inventions(findings, rows),
      },
    ].filter(({ body }) => body);
    return markup`<!doctype html>
      <html lang="en">
      <head>
        <meta charset="utf-8">
        <meta http-equiv="Content-Security-Policy" content="${policy}">
        <meta name="viewport" content="width=device-width, initial-scale=1">
        <title>Class report: ${title}</title>
        <style>${new Markup(style)}</style>
      </head>
      <body>
      <header>
        <p class="quiet">Falling Classes · ${title}</p>
        <h1>Class report</h1>
        <p class="lead">${headline(rows, exercises)}</p>
        <nav>${sections.map(({ id, name }) => markup`<a href="#${id}">${name}</a>`)}</nav>
        <noscript><p>To open a student's code, allow JavaScript.</p></noscript>
      </header>
      <main>
        ${sections.map(({ id, name, body }) => markup`<section id="${id}"><h2>${name}</h2>${body}</section>`)}
      </main>
      <dialog aria-labelledby="whose">
        <div class="buttons">
          <button id="previous">Previous</button>
          <button id="next" autofocus>Next student</button>
          <button id="close">Close</button>
        </div>
        <div id="answer"></div>
      </dialog>\n`;
  }
}
