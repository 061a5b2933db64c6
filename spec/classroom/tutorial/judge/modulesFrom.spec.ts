import { modulesFrom } from '../../../../src/classroom/tutorial/judge/modulesFrom';

test('a file of declarations is no module, even if it is imported', () => {
  const files = {
    'src/main.ts': "import './types';",
    'src/types.d.ts': 'declare const speed: number;',
  };
  const modules = modulesFrom('src/main.ts', files);
  expect([...modules.keys()]).toEqual(['src/main.ts']);
});
