import MarkdownIt from 'markdown-it';
import { applyHunk, parseHunks } from './hunks';
import type { Files, Step } from './Step';

export type Tokens = ReturnType<InstanceType<typeof MarkdownIt>['parse']>;

/** Something that the text tells the reader to do to a file. */
export interface Edit {
  verb: string;
  path: string;
  /** What is in the fence. Delete has none. */
  code: string;
  /** The index, among the step's tokens, of the one that ends the edit. */
  at: number;
  /** In TUTORIAL.md, counting from 1. */
  line: number;
  before: Files;
  after: Files;
}

export interface WrittenStep extends Step {
  /** From its heading up to the next step's. */
  tokens: Tokens;
  edits: Edit[];
}

export interface Tutorial {
  opening: Tokens;
  steps: WrittenStep[];
  closing: Tokens;
}

const instruction = /\b(Create|Replace|Change|Delete)\s+`([^`]+)`([:.])$/;

/** Does what the text says, and keeps the project after each edit. */
export function replay(markdown: string): Tutorial {
  const tokens = new MarkdownIt({ html: true }).parse(markdown, {});
  const tutorial: Tutorial = { opening: [], steps: [], closing: [] };
  const { opening, steps, closing } = tutorial;
  for (const section of sections(tokens)) {
    const heading = section[1]?.content ?? '';
    if (!/^Step\b/.test(heading)) {
      (steps.length === 0 ? opening : closing).push(...section);
      continue;
    }
    const number = steps.length + 1;
    const start = `Step ${number}: `;
    if (!heading.startsWith(start)) {
      throw new Error(`The heading "${heading}" should begin "${start}".`);
    }
    const before = steps.at(-1)?.files ?? {};
    const edits = editsIn(section, number, before);
    const files = edits.at(-1)?.after ?? before;
    const title = heading.slice(start.length);
    steps.push({ number, title, files, tokens: section, edits });
  }
  return tutorial;
}

function sections(tokens: Tokens): Tokens[] {
  const found: Tokens[] = [[]];
  for (const token of tokens) {
    if (token.type === 'heading_open' && token.tag === 'h2') found.push([]);
    found[found.length - 1].push(token);
  }
  return found;
}

function editsIn(tokens: Tokens, step: number, files: Files): Edit[] {
  const edits: Edit[] = [];
  tokens.forEach((token, index) => {
    if (token.type !== 'paragraph_close') return;
    const { content, map } = tokens[index - 1];
    const [, verb, path, stop] = instruction.exec(content) ?? [];
    if (stop !== (verb === 'Delete' ? '.' : ':')) return;

    const at = verb === 'Delete' ? index : index + 1;
    const line = map?.[1] ?? 0;
    const before = edits.at(-1)?.after ?? files;
    try {
      const code = verb === 'Delete' ? '' : listing(verb, tokens[at]);
      const after = edited(before, verb, path, code);
      edits.push({ verb, path, code, at, line, before, after });
    } catch (cause) {
      const where = `TUTORIAL.md:${line}: step ${step}, ${verb} ${path}`;
      throw new Error(`${where}: ${(cause as Error).message}`, { cause });
    }
  });
  return edits;
}

function listing(verb: string, token: Tokens[number] | undefined): string {
  if (token?.type !== 'fence') throw new Error('A fence must follow.');
  if ((verb === 'Change') !== (token.info === 'diff')) {
    throw new Error('Change takes a diff fence, and only Change does.');
  }
  return token.content;
}

function edited(old: Files, verb: string, path: string, code: string): Files {
  if (!/^(\w[\w.-]*\/)*\w[\w.-]*$/.test(path)) {
    throw new Error('That is not a plain path inside the project.');
  }
  const exists = Object.hasOwn(old, path);
  if (verb === 'Create' && exists) throw new Error('The file exists already.');
  if (verb !== 'Create' && !exists) throw new Error('There is no such file.');

  const files = { ...old, [path]: code };
  if (verb === 'Delete') delete files[path];
  if (verb === 'Change') {
    files[path] = parseHunks(code).reduce(applyHunk, old[path]);
  }
  return files;
}
