import type { Files } from './curriculum';

// Every starter holds a comment of this form:
//
//   // WHY: The question, which may
//   // take several lines?
//   // ANSWER: What the student writes, up to the end of the comment.

const longestAnswer = 2000;
const mostLines = 100;

export function whyQuestion(files: Files): string {
  return textAfter('WHY:', files).split('ANSWER:')[0].trim();
}

export function whyAnswer(files: Files): string {
  return textAfter('ANSWER:', files).slice(0, longestAnswer);
}

function textAfter(label: string, files: Files): string {
  for (const text of Object.values(files)) {
    const lines = text.split(/\r\n?|\n/).map((line) => line.trim());
    const first = lines.findIndex(
      (line) => /^(\/\/|\/?\*)/.test(line) && words(line).startsWith(label),
    );
    if (first < 0) continue;
    const found = commentFrom(lines.slice(first, first + mostLines))
      .slice(label.length)
      .trim();
    if (found) return found;
  }
  return '';
}

/** Joins comment lines, of either style, up to the first line of code. */
function commentFrom(lines: string[]): string {
  const found: string[] = [];
  let inBlock = lines[0].startsWith('*');
  for (const line of lines) {
    if (line.startsWith('/*')) inBlock = true;
    if (!inBlock && !line.startsWith('//')) {
      // An answer may begin a line or two below its label.
      if (line === '' && found.join('').endsWith(':')) continue;
      break;
    }
    found.push(words(inBlock ? line.split('*/')[0] : line));
    if (line.includes('*/')) inBlock = false;
  }
  return found.filter(Boolean).join(' ');
}

function words(line: string): string {
  return line.replace(/^[/*]+/, '').trim();
}
