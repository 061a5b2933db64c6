import type { JSX } from 'preact';
import type { Files } from '../../../checker/Course';
import { isTutorialFile } from '../../../tutorial/projectFiles';
import { Button } from '../../shared/components/Button';
import { Editor } from '../../shared/components/Editor';
import { FileButtons } from '../../shared/components/FileButtons';
import { SaveStatus } from '../../shared/shell/Saving';
import type { Workbench } from '../Workbench';

const pathRule =
  'A path begins with src/ or spec/, ends in .ts, and has no spaces, as ' +
  'src/board/Square.ts. The others are index.html, package.json, ' +
  'tsconfig.json and jest.config.js.';

export function ProjectEditor({ bench }: { bench: Workbench }): JSX.Element {
  const { project, editor, checker } = bench;

  function changeFiles(files: Files, deleted?: string): void {
    if (deleted) project.keep(`Before ${deleted} was deleted`);
    project.change(files);
    if (!deleted) return;
    project.setNews(
      `${deleted} is deleted. Earlier versions can bring it back.`,
    );
  }

  const tools = (
    <>
      <FileButtons
        editor={editor}
        folder="src/"
        isAllowed={isTutorialFile}
        rule={pathRule}
        onChange={changeFiles}
      />
      <Button id="check" onClick={() => checker.checkNow()}>
        Check
      </Button>
      <Button id="run" class="primary" onClick={() => bench.play(true)}>
        Run
      </Button>
    </>
  );
  const status = <SaveStatus store={project.work.store} news={project.news} />;
  return <Editor editor={editor} tools={tools} status={status} />;
}
