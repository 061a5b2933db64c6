import { diffArrays } from 'diff';
import { limits } from '../../checker/limits';
import { verdictText } from '../../checker/verdictText';
import { marksText, titleOf } from '../grading/Row';
import type { Marked, Row } from '../grading/Row';
import { markup, panelId, pre } from './html';
import type { Markup } from './html';

/** What a cell of the table opens: the verdict, the "why" and the code. */
export function panel(student: number, row: Row, marked: Marked): Markup {
  const { exercise, verdict, marks } = marked;
  const { status } = verdict;
  return markup`<template id="${panelId(student, exercise.id)}">
    <h2 id="whose">${titleOf(row)}</h2>
    <p>${exercise.number}. ${exercise.title}:
      <b class="${status}">${marksText(exercise, { status, marks })}</b></p>
    <div class="columns">
      <div>
        <h3>Why</h3>
        <p class="quiet">${exercise.why}</p>
        <blockquote>${verdict.why || 'No answer.'}</blockquote>
        <h3>What the student saw</h3>
        ${pre(paintedVerdict(marked))}
      </div>
      <div>${listings(marked)}</div>
    </div>
  </template>\n`;
}

function paintedVerdict({ verdict }: Marked): Markup[] {
  // verdictText lets no control character of a student's through.
  const paint = (tone: string, text: string): string => `\0${tone}\0${text}\0`;
  const parts = verdictText(verdict, { paint }).split('\0');
  return parts.map((text, at) => {
    if (at % 3 === 0) return markup`${text}`;
    if (at % 3 === 1) return markup``;
    return markup`<b class="${parts[at - 1]}">${text}</b>`;
  });
}

function listings({ exercise, files, verdict }: Marked): Markup[] {
  const { starter } = exercise;
  const places = [
    ...verdict.typeErrors,
    verdict.error?.place,
    ...verdict.checks.map(({ failure }) => failure?.place),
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
      <pre class="code" tabindex="0">${code}</pre>
      ${text.length > limits.fileCharacters && 'The rest is left out.'}
    </details>`;
  });
}

function lines(text: string, starter = '', faults: number[]): Markup[] {
  const all = text.trimEnd().split('\n');
  const bare = (line: string): string => line.trim();
  const changes = diffArrays(starter.split('\n').map(bare), all.map(bare), {
    maxEditLength: 500,
  });
  const isOld = (changes ?? [])
    .filter(({ removed }) => !removed)
    .flatMap(({ value, added }) => value.map(() => !added));
  return all.map((line, at) => {
    const tag = isOld[at] ? 'span' : 'ins';
    const fault = faults.includes(at + 1) && markup` class="fault"`;
    return markup`<${tag}${fault}>${line}</${tag}>`;
  });
}
