// Exercises such as a teacher might write, with no checks. Each answer is the
// solution with some texts replaced by others: old, new, old, new.
type Change = string[];

export interface Task {
  readme?: string;
  starter: string;
  solution: string;
  examples?: string;
  /** The names of its checks, but for the last, which guards the rest. */
  checks: string[];
  right: Change[];
  wrong: Change[];
}

const imports = `import { BagRandomizer, Board, Game, GameOptions, I, J, O, Painter,
  PieceClass, Randomizer, Square, T, Tetrimino, Turn } from 'falling-classes';\n`;

export function folderOf(
  task: Omit<Task, 'checks' | 'right' | 'wrong'> & Partial<Task>,
) {
  const { readme = '', starter, solution, examples, checks = [] } = task;
  return {
    'README.md': `# A task\n\n${readme}\n\n${checks.join('\n')}`,
    'starter/Work.ts': imports + starter,
    'solution/Work.ts': imports + solution,
    ...(examples && { 'examples.ts': examples }),
  };
}

export function answerOf({ solution }: Task, change: Change) {
  let text = solution;
  for (let i = 0; i < change.length; i += 2) {
    if (!text.includes(change[i])) throw new Error(`There is no ${change[i]}`);
    text = text.replace(change[i], () => change[i + 1]);
  }
  return { 'Work.ts': imports + text };
}

/** The starter is the class with nothing in it. */
export const subclass = (heading: string, body: string, given = '') => ({
  starter: `${given}\nexport class ${heading} {}`,
  solution: `${given}\nexport class ${heading} {\n${body}\n}`,
});
