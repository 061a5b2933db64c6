import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../src/classroom/build/root';

it('gives no two exports one name', () => {
  const exported =
    /(?<=^export (?:abstract |async )?(?:class|interface|type|const|function\*?) )\w+/gm;
  const names = readdirSync(join(root, 'src'), { recursive: true })
    .map(String)
    .filter((path) => /\.tsx?$/.test(path) && !path.startsWith('exercises'))
    .flatMap(
      (path) =>
        readFileSync(join(root, 'src', path), 'utf8').match(exported) ?? [],
    );
  expect(names).toContain('Tetrimino');
  expect(names.filter((name, at) => names.indexOf(name) < at)).toEqual([]);
});
