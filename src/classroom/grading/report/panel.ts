import { limits } from '../../checker/limits';
import { verdictText } from '../../checker/verdictText';
import type { Verdict } from '../../checker/Verdict';
import { newLines } from '../newLines';
import { marksText, titleOf } from '../Row';
import type { RowCell, Row } from '../Row';
import { markup, panelId, pre } from './html';
import type { Markup } from './html';
import { whyWords } from './sections';

/** What a cell of the table opens: the verdict, the "why" and the code. */
export function panel(student: number, row: Row, cell: RowCell): Markup {
  const { exercise, verdict, status, comment, parts = [] } = cell;
  return markup`<template id="${panelId(student, exercise.id)}">
    <h2 id="whose">${titleOf(row)}</h2>
    <p>${exercise.label}. ${exercise.title}:
      <b class="${status}">${marksText(cell)}</b> ${parts.join('; ')}</p>
    ${comment && markup`<p class="typed">Your comment: ${comment}</p>`}
    <div class="columns">
      <div>
        ${whyView(cell)}
        <h3>What the student saw</h3>
        ${verdict && pre(paintedVerdict(verdict))}
      </div>
      <div>${listings(cell)}</div>
    </div>
  </template>\n`;
}

export function whyView(cell: RowCell): Markup {
  if (!cell.exercise.why) return markup``;
  return markup`<h3>Why</h3>
    <p class="quiet">${cell.exercise.why}</p>
    <blockquote class="typed">${cell.verdict?.why ? whyWords(cell) : 'No answer.'}</blockquote>`;
}

function paintedVerdict(verdict: Verdict): Markup[] {
  // verdictText lets no control character of a student's through.
  const paint = (tone: string, text: string): string => `\0${tone}\0${text}\0`;
  const parts = verdictText(verdict, { paint }).split('\0');
  return parts.map((text, at) => {
    if (at % 3 === 0) return markup`${text}`;
    if (at % 3 === 1) return markup``;
    return markup`<b class="${parts[at - 1]}">${text}</b>`;
  });
}

/** The student's files, with their changes and the lines at fault marked. */
export function listings({ exercise, files = {}, verdict }: RowCell): Markup[] {
  const { starter } = exercise;
  const places = [
    ...(verdict?.fix?.typos ?? []),
    ...((verdict?.fix ?? verdict)?.typeErrors ?? []),
    verdict?.error?.place,
    ...(verdict?.checks ?? []).map(({ failure }) => failure?.place),
  ];
  const paths = [...new Set([...Object.keys(starter), ...Object.keys(files)])];
  const shown = paths.filter((path) => path in files).slice(0, limits.files);
  return shown.map((path) => {
    const text = files[path];
    const faults = places.flatMap((at) => (at?.file === path ? at.line : []));
    const code = lines(
      text.slice(0, limits.fileCharacters),
      starter[path],
      faults,
    );
    const isSame = text === starter[path];
    return markup`<details ${(!isSame || shown.length === 1) && 'open'}>
      <summary><code>${path}</code> <span class="quiet">
        ${isSame ? 'as in the starter' : 'changed lines are highlighted'}
      </span></summary>
      <pre class="code" translate="no" tabindex="0">${code}</pre>
      ${text.length > limits.fileCharacters && 'The rest is left out.'}
    </details>`;
  });
}

function lines(text: string, starter = '', faults: number[]): Markup[] {
  const all = text.trimEnd().split('\n');
  const isNew = newLines(all, starter);
  return all.map((line, at) => {
    const tag = isNew[at] ? 'ins' : 'span';
    const fault = faults.includes(at + 1) && markup` class="fault"`;
    return markup`<${tag}${fault}>${line}</${tag}>`;
  });
}
