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
