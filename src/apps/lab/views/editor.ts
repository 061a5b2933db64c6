import $ from 'jquery/slim';
import { Editor } from '../../shared/editor/Editor';
import type { Lab } from '../Lab';

/** The editor, on the open exercise's files. */
export function showEditor(lab: Lab): Editor {
  const editor = new Editor($('#writing'), {
    checker: lab.checker,
    files: () => lab.files(),
    edited: (path, text) => lab.type(path, text),
    checkNow: () => lab.checkNow(),
  });
  lab.on(['open'], () => editor.open(lab.exercise.id));
  lab.on(['replace'], () => editor.refresh());
  lab.on(['open', 'verdict'], () => {
    // The places in an older verdict no longer fit the text.
    if (lab.isJudged()) editor.showErrors(lab.verdict()?.typeErrors ?? []);
  });
  return editor;
}
