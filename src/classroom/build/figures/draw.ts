// Usage: npm run figures
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../root';
import { figures } from './figures';

mkdirSync(join(root, 'assets'), { recursive: true });
for (const [name, svg] of Object.entries(figures())) {
  writeFileSync(join(root, 'assets', name), svg);
  console.log(`assets/${name}`);
}
