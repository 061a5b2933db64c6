import $ from 'jquery/slim';
import type { Call } from '../trace/Call';
import { className } from '../trace/prototypes';
import type { Sources } from '../trace/Sources';

const keywords =
  /\b(?:case|const|else|false|for|if|let|new|of|override|private|protected|return|super|switch|this|throw|true|while)\b/;
const tokens = new RegExp(`(//.*|^\\s*/?\\*.*|'[^']*'|${keywords.source})`);

export function showNoSource(why: string): void {
  $('#source-place').text(why);
  $('#source').empty();
}

/** The method that a call ran, and the line that it was called from. */
export function showSource(sources: Sources, call: Call): void {
  const [index, other] = sources.linesThatMade(call);
  let from = '';
  if (call.parent && index !== undefined && other === undefined) {
    const { holder, name } = call.parent;
    const line = sources.listingOf(call.parent).firstLine + index;
    from = `Called from ${className(holder)}.${name}, line ${line}.`;
  }
  show(sources, call, sources.runningLines(call), from);
}

/** Only the caller, for a class that has still to guess what will run. */
export function showCaller(sources: Sources, call: Call): void {
  if (!call.parent) return showNoSource('This is the first call.');
  show(sources, call.parent, sources.linesThatMade(call), '');
}

function show(
  sources: Sources,
  call: Call,
  marked: number[],
  more: string,
): void {
  const { file, firstLine, lines } = sources.listingOf(call);
  const place = file
    ? `${file}, line ${firstLine}.`
    : 'No TypeScript is at hand. This is what the browser runs.';
  const doubt = marked.length > 1 ? 'One of the marked lines is running.' : '';
  $('#source-place').text([place, more, doubt].join(' ').trim());
  const rows = lines.map((line, index) =>
    $(marked.includes(index) ? '<mark>' : '<span>').append(
      highlighted(`${line}\n`),
    ),
  );
  $('#source').empty().append(rows);
}

function highlighted(line: string): JQuery[] {
  // Splitting on a group leaves the tokens at the odd places.
  return line.split(tokens).map((part, index) => {
    const style = /^\w/.test(part) ? 'keyword' : 'comment';
    return $('<span>')
      .addClass(index % 2 === 0 ? '' : part[0] === "'" ? 'string' : style)
      .text(part);
  });
}
