// ESLint holds the scripts to package.json's browserslist. This does the styles.
import DoIUse from 'doiuse';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import postcss from 'postcss';
import { browserslist } from '../../package.json';
import { root } from '../../src/classroom/build/root';

async function unsupportedIn(css: string, from: string) {
  const found: string[] = [];
  const plugin = new DoIUse({
    browsers: browserslist,
    // Only a Mac's Safari lacks it, and a Mac has no touch screen.
    ignore: ['css-touch-action'],
    onFeatureUsage({ featureData, message }) {
      if (featureData.missing) found.push(`${from}: ${message}`);
    },
  });
  await postcss([plugin]).process(css, { from });
  return found;
}

test('it notices a style that the oldest browsers lack', async () => {
  const css = 'p { grid-template-columns: subgrid }';
  expect(await unsupportedIn(css, 'new.css')).toHaveLength(1);
});

test('every style works in the oldest browsers', async () => {
  const src = join(root, 'src');
  const found = readdirSync(src, { recursive: true, encoding: 'utf8' })
    .filter((path) => path.endsWith('.css'))
    .map((path) => unsupportedIn(readFileSync(join(src, path), 'utf8'), path));
  expect((await Promise.all(found)).flat()).toEqual([]);
});
