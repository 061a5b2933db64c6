import { readZip, writeZip } from '../../../src/classroom/coursework/zip';
import { loadProject } from '../../../src/classroom/tutorial/loadProject';
import { ownStyle } from './ownStyle';

const project = ownStyle(7);

async function loadFrom(...folders: string[]) {
  const entries = folders.flatMap((folder) =>
    Object.entries(project).map(([path, text]) => [folder + path, text]),
  );
  return loadProject(
    await readZip(await writeZip(Object.fromEntries(entries))),
  );
}

test.each(['', 'my game/', 'src/my game/'])(
  'a project with no main.ts is loaded from "%s"',
  async (folder) => {
    expect((await loadFrom(folder)).files).toEqual(project);
  },
);

test('two projects at once are refused', async () => {
  await expect(loadFrom('', 'old/')).rejects.toThrow('more than one');
});
