// What a teacher is shown of a class's projects, by `grade` and by the desk.
import type { Files } from '../../checker/Course';
import { csvText } from '../csv';
import type { Student } from '../Student';
import { markup } from '../report/html';
import type { Markup } from '../report/html';
import { remarkMarkup } from './remarkMarkup';
import type {
  TutorialJudge,
  TutorialResult,
} from '../../tutorial/TutorialJudge';

export interface ReaderRow extends TutorialResult {
  student: Student;
}

/** tutorial.csv and tutorial.html, or nothing if nobody sent a project. */
export async function tutorialResults(
  students: Student[],
  judge: TutorialJudge,
  decimalComma = false,
): Promise<Files> {
  if (!students.some(({ tutorial }) => tutorial)) return {};
  const rows: ReaderRow[] = [];
  const sections: Markup[] = [];
  for (const student of students) {
    const row = { ...(await judge.furthest(student.tutorial)), student };
    rows.push(row);
    sections.push(readerMarkup(row, await gameMarkup(judge, row)));
  }
  return {
    'tutorial.csv': tutorialCsv(rows, decimalComma),
    'tutorial.html': resultsPage(sections).text,
  };
}

export function tutorialCsv(rows: ReaderRow[], decimalComma = false): string {
  const records = rows.map(({ student, step, summary }) => [
    student.name,
    student.id,
    String(step ?? ''),
    summary,
  ]);
  const headings = ['name', 'id', 'step', 'note'];
  return csvText([headings, ...records], decimalComma ? ';' : ',');
}

/** `game` is the way to play it, which only a project has. */
export function readerMarkup(row: ReaderRow, game: Markup): Markup {
  const { student, step, summary, remarks, files } = row;
  const head = markup`<b><bdi>${student.name}</bdi></b>: ${summary}`;
  if (step === undefined) return markup`<p class="reader">${head}</p>`;
  const texts = Object.keys(files).map(
    (path) => markup`<b>${path}</b><pre tabindex="0">${files[path]}</pre>`,
  );
  return markup`<details class="reader"><summary>${head}</summary>
    ${game}${remarks.map((each) => remarkMarkup(each))}
    <details><summary>All their files</summary>${texts}</details></details>`;
}

async function gameMarkup(
  judge: TutorialJudge,
  { files, step }: TutorialResult,
): Promise<Markup> {
  if (step === undefined) return markup``;
  const page = await judge.gamePage(files);
  if ('fault' in page) return markup`<p>It cannot start. ${page.fault}</p>`;
  return markup`<details data-game="${page.html}">
    <summary>Play their game</summary></details>`;
}

/** A game runs only while it is unfolded, in a frame that can reach nothing. */
function resultsPage(sections: Markup[]): Markup {
  return markup`<!doctype html><html lang="en"><meta charset="utf-8">
    <meta name="viewport" content="width=device-width">
    <meta http-equiv="Content-Security-Policy" content="default-src 'none';
      script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data:">
    <title>The tutorial · Falling Classes</title>
    <style>
      body { max-width: 50rem; margin: 1rem auto; font: 1rem/1.5 system-ui }
      details details { margin-left: 1.5rem }
      iframe { width: 100%; height: 85vh; border: 0 }
      pre { overflow: auto }
      ins, del { display: block; background: #dfd; text-decoration: none }
      del { background: #fdd }
    </style>
    <main><h1>The tutorial</h1>${sections}</main>
    <script>
      for (const part of document.querySelectorAll('[data-game]')) {
        part.ontoggle = () => {
          if (!part.open) return part.querySelector('iframe')?.remove();
          const frame = document.createElement('iframe');
          frame.setAttribute('sandbox', 'allow-scripts');
          frame.title = 'Their game';
          frame.srcdoc = part.dataset.game;
          frame.onload = () => frame.focus();
          part.append(frame);
        };
      }
    </script></html>`;
}
