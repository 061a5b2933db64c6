import type { VNode } from 'preact';
import { renderToString } from 'preact-render-to-string';
import type { Exercise } from '../../checker/Course';
import type { Verdict } from '../../checker/Verdict';
import { verdictText } from '../../checker/verdictText';
import { fingerprint } from '../../coursework/fingerprint';
import { marksText, titleOf } from '../Row';
import type { Row, RowCell } from '../Row';
import type { ClassNotes } from '../students';
import { classHeadline } from '../summary';
import { AnswerFiles, HomeworkGoals, WhyAnswer } from './answer';
import { AnswerAddress } from './links';
import { MarksTable } from './MarksTable';
import { script } from './script';
import { inventedPieces, noteCards, whyCards } from './sections';
import type { ClassResults } from './sections';
import { TeachAgain } from './TeachAgain';

/** report.html: one file, which loads nothing else. `style` is its CSS. */
export function reportPage(
  title: string,
  rows: Row[],
  exercises: Exercise[],
  notes: ClassNotes,
  style: string,
): string {
  const panelId = (row: Row, id: string): string =>
    `student-${rows.indexOf(row) + 1}-${id}`;
  const body = renderToString(
    <AnswerAddress.Provider value={(row, id) => `#${panelId(row, id)}`}>
      <Report title={title} results={{ rows, exercises }} notes={notes} />
      {rows.map((row) =>
        row.cells.map((cell) => (
          <template id={panelId(row, cell.exercise.id)}>
            <AnswerPanel row={row} cell={cell} />
          </template>
        )),
      )}
    </AnswerAddress.Provider>,
  );
  // Even if a student's text became markup, it could not run or fetch.
  const nonce = fingerprint(body);
  const policy = `default-src 'none'; style-src 'unsafe-inline'; script-src 'nonce-${nonce}'`;
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
${renderToString(<title>Class report: {title}</title>)}
<style>${style}</style>
</head>
<body class="report">${body}
<script nonce="${nonce}">${script}</script></body></html>
`;
}

function Report(props: {
  title: string;
  results: ClassResults;
  notes: ClassNotes;
}): VNode {
  const { title, results, notes } = props;
  const teach = [
    <p>
      <a href="#projector">Show it on the projector, with no names</a>
    </p>,
    <TeachAgain {...results} hasNames />,
  ];
  const all: [id: string, name: string, content: VNode[]][] = [
    ['notes', 'Look at these first', noteCards(results.rows, notes)],
    ['teach', 'What to teach again', teach],
    ['marks', 'Marks', [<MarksTable {...results} />]],
    ['why', 'Answers to “why”', whyCards(results)],
    ['pieces', 'Invented pieces', inventedPieces(results)],
  ];
  const sections = all.filter(([, , content]) => content.length > 0);
  return (
    <>
      <header>
        <p class="quiet">Falling Classes · {title}</p>
        <h1>Class report</h1>
        <p class="lead">{classHeadline(results.rows, results.exercises)}</p>
        <nav>
          {sections.map(([id, name]) => (
            <a href={`#${id}`}>{name}</a>
          ))}
        </nav>
        <noscript>
          <p>To open a student’s code, allow JavaScript.</p>
        </noscript>
      </header>
      <main>
        {sections.map(([id, name, content]) => (
          <section id={id}>
            <h2>{name}</h2>
            {content}
          </section>
        ))}
      </main>
      <dialog aria-labelledby="whose">
        <div class="buttons">
          <button id="previous">Previous</button>
          <button id="next" autofocus>
            Next student
          </button>
          <button id="close">Close</button>
        </div>
        <div id="answer" />
      </dialog>
      <template id="projector">
        <div class="projected">
          <h2 id="whose">What to look at again</h2>
          <TeachAgain {...results} hasNames={false} />
        </div>
      </template>
    </>
  );
}

/** What a cell of the table opens: the verdict, the "why" and the code. */
function AnswerPanel({ row, cell }: { row: Row; cell: RowCell }): VNode {
  const { exercise, verdict, status, comment, parts = [] } = cell;
  return (
    <>
      <h2 id="whose">{titleOf(row)}</h2>
      <p>
        {exercise.label}. {exercise.title}:{' '}
        <b class={status}>{marksText(cell)}</b> {parts.join('; ')}
      </p>
      {comment && <p class="typed">Your comment: {comment}</p>}
      <div class="columns">
        <div>
          <WhyAnswer cell={cell} />
          {cell.homework && <HomeworkGoals mark={cell.homework} />}
          {verdict && <VerdictAsSeen verdict={verdict} />}
        </div>
        <div>
          <AnswerFiles cell={cell} />
        </div>
      </div>
    </>
  );
}

function VerdictAsSeen({ verdict }: { verdict: Verdict }): VNode {
  // verdictText lets no control character of a student's through.
  const paint = (tone: string, text: string): string => `\0${tone}\0${text}\0`;
  const parts = verdictText(verdict, { paint }).split('\0');
  const painted = parts.map((text, at) => {
    if (at % 3 === 0) return text;
    return at % 3 === 2 && <b class={parts[at - 1]}>{text}</b>;
  });
  return (
    <>
      <h3>What the student saw</h3>
      <pre tabIndex={0}>{painted}</pre>
    </>
  );
}
