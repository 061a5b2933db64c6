import type { JSX } from 'preact';
import { Button } from '../../shared/components/Button';
import { openDialog } from '../../shared/components/Dialog';
import { Editor } from '../../shared/components/Editor';
import { SaveStatus } from '../../shared/shell/Saving';
import { VersionsDialog } from '../../shared/shell/VersionsDialog';
import type { Version } from '../../shared/storage/StudentWork';
import type { LabScreen } from '../LabScreen';
import { PredictionLists } from './PredictionLists';
import { ProjectFileButtons } from './ProjectFileButtons';

/** The open exercise's files, with Reset and the way back from it. */
export function AnswerEditor({ screen }: { screen: LabScreen }): JSX.Element {
  const { lab, editor, isChoosing } = screen;
  const { exercise, answers } = lab;

  function reset(): void {
    if (!answers.isStarted(exercise)) {
      return lab.setNews('This is the starter already.');
    }
    lab.replace(exercise.starter, 'Before a reset');
    // Ctrl+Z cannot bring back a file that is gone.
    lab.setNews(
      exercise.isProject
        ? 'Reset. Earlier versions can take it back.'
        : 'Reset. Ctrl+Z takes it back, and so does Earlier versions.',
    );
  }

  function bringBack({ files }: Version): void {
    lab.replace(files, 'Before bringing another back');
    lab.setNews('Brought back. What it replaced is kept too.');
  }

  function showVersions(): void {
    openDialog(
      <VersionsDialog
        title={exercise.title}
        versions={answers.versions(exercise)}
        onBringBack={bringBack}
      />,
    );
  }

  const tools = (
    <>
      {exercise.isProject && <ProjectFileButtons screen={screen} />}
      {exercise.predictions && (
        <Button
          id="as-code"
          class="link"
          onClick={() => screen.update({ isChoosing: !isChoosing })}
        >
          {isChoosing ? 'Show as code' : 'Show the lists'}
        </Button>
      )}
      <Button id="versions" class="link" onClick={showVersions}>
        Earlier versions
      </Button>
      <Button id="reset" class="link" onClick={reset}>
        Reset
      </Button>
    </>
  );
  return (
    <Editor
      editor={editor}
      tools={tools}
      isListed={exercise.isProject}
      status={<SaveStatus store={lab.work.store} news={lab.news} />}
      form={isChoosing && <PredictionLists key={exercise.id} lab={lab} />}
    />
  );
}
