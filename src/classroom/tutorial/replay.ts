import MarkdownIt from 'markdown-it';
import type { Files } from '../checker/Course';
import type { Step } from './judge/project';
import { edited, stepsOf } from './steps';
import type { Instruction, StepPlan } from './steps';
import type { Goal } from './StepVerdict';

export type Tokens = ReturnType<InstanceType<typeof MarkdownIt>['parse']>;

export interface WrittenInstruction extends Instruction {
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
  edits: WrittenInstruction[];
}

export interface Tutorial {
  opening: Tokens;
  steps: WrittenStep[];
  closing: Tokens;
  plans: StepPlan[];
}

/** In small letters, the verb is part of a challenge's answer. */
const instruction = /\b([Cc]reate|Replace|[Cc]hange|Delete)\s+`([^`]+)`([:.])$/;

/** An item of a step's list of goals ends with the name of its check. */
const goalItem = /^(.+) <!-- goal: ([\w-]+) -->$/;

/** Does what the text says, and keeps the project after each edit. */
export function replay(markdown: string): Tutorial {
  const all = new MarkdownIt({ html: true }).parse(markdown, {});
  const [opening, closing]: Tokens[] = [[], []];
  const written: Pick<WrittenStep, 'tokens' | 'edits'>[] = [];
  const plans: StepPlan[] = [];
  let files: Files = {};
  for (const tokens of sections(all)) {
    const heading = tokens[1]?.content ?? '';
    if (!/^Step\b/.test(heading)) {
      (plans.length === 0 ? opening : closing).push(...tokens);
      continue;
    }
    const start = `Step ${plans.length + 1}: `;
    if (!heading.startsWith(start)) {
      throw new Error(`The heading "${heading}" should begin "${start}".`);
    }
    const edits = editsIn(tokens, plans.length + 1, files);
    files = edits.filter((edit) => !edit.isChallenge).at(-1)?.after ?? files;
    const text = tokens.map(({ content }) => content).join();
    written.push({ tokens, edits });
    plans.push({
      title: heading.slice(start.length),
      goals: goalsIn(tokens, plans.length + 1),
      edits: edits.map(({ verb, path, code, isChallenge }) => {
        return { verb, path, code, isChallenge };
      }),
      queries: [...new Set(text.match(/(?<=`)\?\w+(?=`)/g))],
    });
  }
  const steps = stepsOf(plans).map((step, at) => ({ ...step, ...written[at] }));
  return { opening, steps, closing, plans };
}

function sections(tokens: Tokens): Tokens[] {
  const found: Tokens[] = [[]];
  for (const token of tokens) {
    if (token.type === 'heading_open' && token.tag === 'h2') found.push([]);
    found[found.length - 1].push(token);
  }
  return found;
}

function goalsIn(tokens: Tokens, step: number): Goal[] {
  return tokens.flatMap(({ content }) => {
    const [, text, id] = goalItem.exec(content) ?? [];
    return id ? [{ id, step, text }] : [];
  });
}

function editsIn(
  tokens: Tokens,
  step: number,
  files: Files,
): WrittenInstruction[] {
  const edits: WrittenInstruction[] = [];
  tokens.forEach((token, index) => {
    if (token.type !== 'paragraph_close') return;
    const { content, map } = tokens[index - 1];
    const [, word, path, stop] = instruction.exec(content) ?? [];
    if (stop !== (word === 'Delete' ? '.' : ':')) return;

    const verb = word.replace(/^c/, 'C') as Instruction['verb'];
    const at = verb === 'Delete' ? index : index + 1;
    const line = map?.[1] ?? 0;
    const before = edits.at(-1)?.after ?? files;
    try {
      const code = verb === 'Delete' ? '' : listing(verb, tokens[at]);
      const edit = { verb, path, code, isChallenge: verb !== word };
      edits.push({ ...edit, at, line, before, after: edited(before, edit) });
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
