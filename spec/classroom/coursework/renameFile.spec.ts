import { renameFile } from '../../../src/classroom/coursework/renameFile';

const files = {
  'main.ts': `import { Bomb } from "./Bomb.js";\nimport { Game } from 'falling-classes';`,
  'Bomb.ts': `import type { Rule } from './rules';\nimport './gone';`,
  'rules/index.ts': `export * from '../Bomb';\n// was from '../Bomb'`,
  'rules/Slow.ts': `import {\n  Bomb,\n} from './../Bomb';\nimport '../main.js';`,
};

test('imports of a moved file, and its own, follow it', () => {
  expect(renameFile(files, 'Bomb.ts', 'rules/big/Mine.ts')).toEqual({
    'main.ts': `import { Bomb } from "./rules/big/Mine";\nimport { Game } from 'falling-classes';`,
    'rules/big/Mine.ts': `import type { Rule } from '../index';\nimport './gone';`,
    'rules/index.ts': `export * from './big/Mine';\n// was from '../Bomb'`,
    'rules/Slow.ts': `import {\n  Bomb,\n} from './big/Mine';\nimport '../main.js';`,
  });
});

test('a file may take the name of a folder', () => {
  const renamed = renameFile(files, 'Bomb.ts', 'rules.ts');
  expect(renamed['rules.ts']).toContain("from './rules/index'");
  expect(renamed['rules/index.ts']).toContain("export * from '../rules';");
});
