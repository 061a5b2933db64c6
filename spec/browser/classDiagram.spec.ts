import { buildSync } from 'esbuild';
import { root } from '../../src/classroom/build/root';
import { bundle } from '../../src/classroom/build/site/page';
import { Sandbox } from '../../src/classroom/cli/sandbox/Sandbox';
import { course, kit } from '../classroom/checker/support/course';
import { accessibilityFaults, useBrowser } from './support/browser';

const sandbox = new Sandbox(kit, course);
afterAll(() => sandbox.close());
const newPage = useBrowser();

const host = `
  import { h, render } from 'preact';
  import { ClassDiagram } from './src/classroom/pages/shared/components/ClassDiagram';
  window.opened = [];
  window.show = (files) => render(
    h(ClassDiagram, { checker: { ask }, files, onOpen: (...place) => opened.push(place) }),
    document.querySelector('main'),
  );`;

test('a diagram follows the code, and a class opens by mouse or key', async () => {
  const page = await newPage();
  await page.setContent(
    '<html lang="en"><title>Classes</title><main></main><header><h1>Classes',
  );
  await page.exposeFunction('ask', (_, files) =>
    sandbox.ask('classModel', files),
  );
  await page.addStyleTag({ content: await bundle('shared/styles/shared.css') });
  const stdin = { contents: host, resolveDir: root };
  const { outputFiles } = buildSync({ stdin, bundle: true, write: false });
  await page.addScriptTag({ content: outputFiles[0].text });
  const show = (files) => page.evaluate(`show(${JSON.stringify(files)})`);

  await show({ 'a.ts': '' });
  await page.getByText('no class to draw').waitFor();
  await show({
    'a.ts': "import { Game } from 'falling-classes';\nclass A extends Game {}",
    'b.ts': "export interface B { '<img src=x>': string }",
  });
  await page.getByRole('button', { name: 'A', exact: true }).click();
  await page.getByRole('img', { name: 'Game is a class' }).click();
  await page.getByRole('button', { name: '<img src=x>' }).press('Enter');
  expect(await page.evaluate('opened')).toEqual([
    ['a.ts', 2],
    ['b.ts', 1],
  ]);
  expect(await accessibilityFaults(page)).toEqual([]);
});
