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
  // One student's undo must not bring back another's code.
  const name = (): string => `${lab.notebook.clearedAt}/${lab.exercise.id}`;
  lab.on(['open'], () => editor.open(name()));
  lab.on(['replace'], () => editor.refresh());
  lab.on(['fill'], () => editor.refreshQuietly());
  lab.on(['follow'], () => editor.open(name(), editor.path));
  lab.on(['open', 'verdict'], () => {
    // The places in an older verdict no longer fit the text.
    if (lab.isJudged()) editor.showErrors(lab.verdict()?.typeErrors ?? []);
  });
  return editor;
}
