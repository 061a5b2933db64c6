// Predictions are stored as code, so that a list on a page and an editor
// agree. These read and write them with no compiler.
import type { Choice, Files, Prediction } from '../checker/Course';
import { parseJson } from './stored';

const predictionsFile = 'predictions.ts';

/** What is chosen for each key. One that is none of its choices is left out. */
export function readChoices(
  predictions: Prediction[],
  files: Files,
): Record<string, Choice> {
  const text = files[predictionsFile] ?? '';
  const chosen: Record<string, Choice> = {};
  for (const { key, choices } of predictions) {
    const typed = entryFor(key).exec(text)?.[2];
    const choice = choices.find((each) =>
      spellings(each)
        .map(unspaced)
        .includes(unspaced(typed ?? '')),
    );
    if (choice !== undefined) chosen[key] = choice;
  }
  return chosen;
}

/** The files with this choice made, or with `undefined` taken back. */
export function withChoice(
  files: Files,
  key: string,
  choice: Choice | undefined,
): Files {
  const [value] = spellings(choice ?? '?');
  const entry = entryFor(key);
  const opening = /^.*\bconst predictions\b[^=]*=\s*\{/m;
  let text = files[predictionsFile] ?? '';
  if (!entry.test(text) && !opening.test(text)) {
    text = `export const predictions = {\n};\n\n${text}`;
  }
  const changed = entry.test(text)
    ? text.replace(entry, (_, start) => `${start} ${value},`)
    : text.replace(opening, (start) => `${start}\n  ${quoted(key)}: ${value},`);
  return { ...files, [predictionsFile]: changed };
}

// The first predictions travel with the answer, as a comment at its top.
const firstLabel = '// First predictions (format 1): ';

/** Notes these choices once all are made, unless there is a note already. */
export function withFirstPredictions(
  predictions: Prediction[],
  files: Files,
  chosen = readChoices(predictions, files),
): Files {
  const text = files[predictionsFile];
  const areMade = predictions.every(({ key }) => key in chosen);
  if (!text || !areMade || text.includes(firstLabel)) return files;
  const note = `${firstLabel}${JSON.stringify(chosen)}\n`;
  return { ...files, [predictionsFile]: note + text };
}

/** There are none if no note was made, or it can no longer be read. */
export function readFirstPredictions(
  predictions: Prediction[],
  files: Files,
): Record<string, Choice> | undefined {
  const lines = (files[predictionsFile] ?? '').split('\n');
  const note = lines.find((line) => line.startsWith(firstLabel)) ?? '';
  const chosen = Object(parseJson(note.slice(firstLabel.length)));
  const isWhole = predictions.every(({ key, choices }) =>
    choices.includes(chosen[key]),
  );
  return isWhole ? chosen : undefined;
}

function unspaced(text: string): string {
  return text.replace(/\s/g, '');
}

/** Finds the key with its colon, and then whatever is typed after it. */
function entryFor(key: string): RegExp {
  const keys = [...spellings(key), ...(/^\w+$/.test(key) ? [key] : [])]
    .map((each) => each.replace(/[^\w ]/g, '\\$&'))
    .join('|');
  const text = String.raw`'(?:\\.|[^'\n])*'|"(?:\\.|[^"\n])*"|\`[^\`]*\``;
  const other = String.raw`(?:[^,}/\n]*[^,}/\s])?`;
  // A comment may quote an entry, so none may come before it on its line.
  const start = String.raw`^(?:(?:(?!//).)*?[ \t{,])?(?:${keys})\s*:`;
  const gap = String.raw`\s*(?=(?:${text})\s*[,}])|[ \t]*`;
  return new RegExp(`(${start})(?:${gap})(${text}|${other})(?: *,)?`, 'm');
}

/** The ways to write it in code. The first is ours. */
function spellings(choice: Choice): string[] {
  if (typeof choice !== 'string') return [String(choice)];
  return [quoted(choice), JSON.stringify(choice), `\`${choice}\``];
}

function quoted(text: string): string {
  return `'${text.replace(/['\\]/g, '\\$&').replaceAll('\n', '\\n')}'`;
}
