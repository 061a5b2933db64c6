import type { Files } from './Course';

// A starter ends with a comment of this form:
//
//   // WHY: The question, which may
//   // take several lines?
//   // ANSWER: What the student writes.
//
// The answer goes on, with or without //, to the end of the file or to the
// first line that is plainly more of the program.

const questionLabel = /^[ \t/*]*WHY:/m;
const answerLabel = /^([ \t/*]*)ANSWER ?:/m;

/** In lines. */
const longestStatement = 50;

/** Where an answer is in a text, from the first letter of its label. */
interface Span {
  from: number;
  to: number;
  /** Is the label inside a comment that has to be closed? */
  inBlock: boolean;
}

export function whyQuestion(files: Files): string {
  const text = Object.values(files).find((each) => questionLabel.test(each));
  const question = text?.slice(text.search(questionLabel)) ?? '';
  const [comment] = question.split(/ANSWER:|\n(?![ \t]*[/*])/);
  return wordsOf(comment, true).replace(/^WHY:\s*/, '');
}

/** Each paragraph is one line, and a blank line is between two of them. */
export function whyAnswer(files: Files): string {
  for (const text of Object.values(files)) {
    const span = answerIn(text);
    if (!span) continue;
    const words = wordsOf(text.slice(span.from, span.to), span.inBlock);
    const answer = words.replace(/^(answer ?:\s*)+/i, '');
    if (answer) return answer;
  }
  return '';
}

/** The files with this as their answer. Each line becomes a paragraph. */
export function withWhyAnswer(files: Files, answer: string): Files {
  const paths = Object.keys(files);
  const path =
    paths.find((each) => whyAnswer({ [each]: files[each] })) ??
    paths.find((each) => answerIn(files[each])) ??
    paths.find((each) => questionLabel.test(files[each])) ??
    paths[0];
  const text = files[path];
  const span = answerIn(text);
  const above = span ? text.slice(0, span.from) : `${text.trimEnd()}\n// `;
  const below = span ? text.slice(span.to) : '';
  const label = span?.inBlock ? 'ANSWER: */ //' : 'ANSWER:';
  const comment = `${label} ${answer.trim()}`
    .split(/\s*\n\s*/)
    .map((paragraph) => wrapped(paragraph).join('\n// '))
    .join('\n//\n// ');
  return { ...files, [path]: `${above}${comment}\n${below && `\n${below}`}` };
}

/** The text with spaces for its answer, so that every position stays right. */
export function withoutWhyAnswer(text: string): string {
  const span = answerIn(text);
  if (!span) return text;
  const { from, to, inBlock } = span;
  const blank = text.slice(from, to).replace(/[^\n]/g, ' ');
  const closed = inBlock ? `*/${blank.slice(2)}` : blank;
  return text.slice(0, from) + closed + text.slice(to);
}

function answerIn(text: string): Span | undefined {
  // Only below the question is "Answer:" sure to be the label.
  const question = text.search(questionLabel);
  const anyCase = new RegExp(answerLabel, 'gim');
  anyCase.lastIndex = question;
  const label = (question >= 0 && anyCase.exec(text)) || answerLabel.exec(text);
  if (!label) return;
  const from = label.index + label[1].length;
  const above = text.slice(0, from);
  const isOpen = /^[ \t]*\/\*((?!\*\/)[^])*$(?![^])/m.test(above);
  // A comment far above that was never closed is a typo in the code.
  const inBlock =
    isOpen && (!label[1].includes('//') || text.includes('*/', from));
  return {
    from,
    to: from + lengthOf(text.slice(from), above, inBlock),
    inBlock,
  };
}

function lengthOf(rest: string, above: string, inBlock: boolean): number {
  const bare = rest.replace(/\/\/.*/g, '');
  const isInBraces =
    /^\s*\}\s*$/m.test(bare) && bare.split('}').length > bare.split('{').length;
  let length = 0;
  let paragraph = 0;
  for (const line of rest.split(/(?<=\n)/)) {
    const words = line.trim();
    if (words.startsWith('/*')) inBlock = true;
    const isBare = length > 0 && !inBlock && !words.startsWith('//');
    const isProgram = isInBraces ? /[;{}]\s*(\/\/.*)?$/.test(words) : false;
    const goesOn = (): boolean =>
      goesOnWithProgram(words, above) ||
      isStatement(rest.slice(length).trimStart(), above);
    if (isBare && words && (isProgram || goesOn())) {
      // A comment that stands apart and touches the code is about the code.
      return paragraph || length;
    }
    length += line.length;
    if (words.includes('*/')) inBlock = false;
    if (isBare) paragraph = words ? 0 : length;
  }
  return length;
}

const declaration =
  /^(?:export (?:default )?)?(?:(?:abstract )?(?:class|interface|enum) (\w+)(?:<.*>)?(?: (?:extends|implements) [\w<>, ]+)?\s*(?:\{|$)|function (\w+)\s*[(<].*[{}(]$|(?:const|let|var|type) (\w+|[[{].*[\]}])\s*(?::.+)?=)/;

/** Code that is only quoted declares a name again, or uses an unknown one. */
function goesOnWithProgram(line: string, above: string): boolean {
  if (/^(import|export) (type )?[{*'"]|^import \w+ from /.test(line))
    return true;
  if (/^declare (module|global) .*[{}]$/.test(line)) return true;
  if (/^console\.\w+\(.*[(),;]$/.test(line)) return true;
  const declared = declaration.exec(line)?.slice(1).find(Boolean);
  if (declared) return !isDeclared(declared, above);
  const called = /^(?:new )?(\w+)[\w.]*\(.*\);$/.exec(line)?.[1];
  return called !== undefined && isDeclared(called, above);
}

function isDeclared(name: string, above: string): boolean {
  const start = '^(export )?(abstract )?(class|function|const|let|var)';
  return /^\w+$/.test(name) && RegExp(`${start} ${name}\\b`, 'm').test(above);
}

const statementStart =
  /^((while|for|if|switch) *\(|(do|try) *\{|throw |[\w.]+ *(\(|[-+*]?=[^=]|\+\+|--))/;

/** What a statement may use outside any class, without declaring it. */
const alwaysKnown = (
  'while for of in if else switch case default do try catch finally throw ' +
  'break continue new typeof instanceof as any const let var function true ' +
  'false null undefined Infinity console globalThis Array Error JSON Map ' +
  'Math Number Object Reflect Set String'
).split(' ');

/** Does the text begin with a whole statement that could run where it is? */
function isStatement(text: string, above: string): boolean {
  if (!statementStart.test(text)) return false;
  let code = '';
  for (const line of text.split('\n', longestStatement)) {
    const withoutText = line.replace(/(['"`]).*?\1/g, '0');
    code += `${withoutText.replace(/\/\/.*/, '')}\n`;
    if (code.split(/[({]/).length <= code.split(/[)}]/).length) break;
  }
  if (!/[;}]\s*$/.test(code)) return false;
  const imports = above.match(/^import [^;]*/gm)?.join() ?? '';
  const isKnown = (name: string): boolean =>
    alwaysKnown.includes(name) ||
    (name === 'return' && code.includes('=>')) ||
    isDeclared(name, above) ||
    RegExp(`\\b${name}\\b`).test(imports) ||
    RegExp(`(const |let |var |catch \\()${name}\\b`).test(code);
  return (code.match(/(?<![\w.])[a-z_]\w*/gi) ?? []).every(isKnown);
}

function wordsOf(comment: string, inBlock: boolean): string {
  const lines = comment.split(/\r\n?|\n/).map((line) => {
    line = line.trim();
    if (line.startsWith('/*')) inBlock = true;
    if (!inBlock) return line.replace(/^\/\/+/, '').trim();
    inBlock = !line.includes('*/');
    return line
      .replace(/\s*\*+\/( \/\/)?/, '')
      .replace(/^[/*]+/, '')
      .trim();
  });
  const paragraphs = lines
    .join('\n')
    .trim()
    .split(/\n{2,}/);
  return paragraphs.map((each) => each.replaceAll('\n', ' ')).join('\n\n');
}

function wrapped(paragraph: string): string[] {
  const words = paragraph.replace(/\s+/g, ' ').trim();
  return words.match(/\S.{0,74}(?= |$)|\S+/g) ?? [];
}
