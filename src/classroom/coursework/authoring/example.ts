import type { Files } from '../../checker/Course';

const readme = `# A heavy T

About 5 minutes.

Inside an override, \`super.fall()\` runs the parent's \`fall\` on the same piece.

## Task

In \`HeavyT.ts\`, make a \`HeavyT\` fall twice as fast as a T: one call of its
\`fall()\` does what two calls do for a T. In all else it is an ordinary T.
`;

const code = (body: string, answer: string): string =>
  `import { T } from 'falling-classes';

export class HeavyT extends T {
${body}
}

// WHY: Why is super.fall() safer than moving the squares yourself?
// ANSWER:${answer}
`;

/** An exercise for a teacher to start from. */
export const example: Files = {
  'README.md': readme,
  'starter/HeavyT.ts': code('  // TODO: override fall().', ''),
  'solution/HeavyT.ts': code(
    `  override fall(): void {\n${'    super.fall();\n'.repeat(2)}  }`,
    ' It already knows when the piece has landed.',
  ),
};

/** The same for an open project, which has a rubric and no solution. */
export const exampleProject: Files = {
  'README.md': `# A game for beginners

About 100 minutes.

## Task

Make a game that is kind to someone who has never played. Begin in \`main.ts\`,
and add files as you need them. A test is an exported function whose name begins
with \`test\`, in a file whose name ends in \`.test.ts\`. It fails by throwing.
`,
  'starter/main.ts': `import { Game } from 'falling-classes';

export class KindGame extends Game {
  // TODO: override some steps of the rules.
}
`,
  'rubric.md': `## The game

0. Plays as the starter does
1. Has one kind rule
2. Has several, which work together

## Tests

0. Has none that pass
1. Tests some of its rules
2. Tests every rule
`,
};
