import type { JSX } from 'preact';
import { isAnswerFile, requiredFiles } from '../../../checker/answerFiles';
import type { Files } from '../../../checker/Course';
import { limits } from '../../../checker/limits';
import { FileButtons } from '../../shared/components/FileButtons';
import type { LabScreen } from '../LabScreen';

const plainPath = /^([\p{L}\d_-]+\/)*[\p{L}\d_.-]+\.ts$/u;
const pathRule =
  'A name ends in .ts and has no spaces, as Bomb.ts, Bomb.test.ts or rules/Bomb.ts.';

/** New, Rename and Delete: a project's files are the student's to choose. */
export function ProjectFileButtons(props: { screen: LabScreen }): JSX.Element {
  const { lab, editor } = props.screen;

  function change(files: Files, deleted?: string): void {
    if (!deleted) return lab.setFiles(files, 'replace');
    lab.replace(files, `Before ${deleted} was deleted`);
    lab.setNews(`${deleted} is deleted. Earlier versions can bring it back.`);
  }

  return (
    <FileButtons
      editor={editor}
      isAllowed={(path) => plainPath.test(path) && isAnswerFile(path)}
      rule={pathRule}
      most={limits.files}
      required={Object.keys(requiredFiles(lab.exercise))}
      onChange={change}
    />
  );
}
