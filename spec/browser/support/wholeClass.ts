import { buildSync } from 'esbuild';
import { root } from '../../../src/classroom/build/root';
import { readTutorial } from '../../../src/classroom/build/tutorial/source';
import { itemOf } from '../../../src/classroom/pages/shared/storage/areas';
import { course } from '../../classroom/checker/support/course';

const script = `
  import { openSession, openStore } from './src/classroom/pages/shared/storage/openSession';
  export async function storeAll(areas) {
    for (let student = 1; student <= 30; student++) {
      const session = await openSession(await openStore(), 'lab');
      for (const [area, items] of Object.entries(areas)) {
        const work = await session.workOf('id-' + student, area);
        work.rename('Student ' + student);
        for (const [item, files] of items) work.replace(item, { files, changedAt: 1 });
        if (!(await session.store.flush())) return session.store.problem;
      }
    }
    return 'all saved';
  }`;

/**
 * An expression for a page. Through the real store, it gives thirty students
 * every step of the tutorial, and four versions of each exercise and question.
 */
export function storeWholeClass() {
  const lab = course.exercises.flatMap((exercise) => {
    const solution = exercise.answers?.solution ?? exercise.starter;
    const [[path, text]] = Object.entries(solution);
    return ['// 1', '// 2', '// 3', ''].map((end) => [
      itemOf(exercise),
      { ...solution, [path]: text + end },
    ]);
  });
  const areas = {
    tutorial: readTutorial().steps.map(({ files }) => ['project', files]),
    lab,
    'test-1': lab.slice(0, 6 * 4),
  };
  const { outputFiles } = buildSync({
    stdin: { contents: script, resolveDir: root },
    bundle: true,
    globalName: 'filler',
    write: false,
  });
  const call = `filler.storeAll(${JSON.stringify(areas)})`;
  return `(() => { ${outputFiles[0].text}; return ${call}; })()`;
}
