import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { CodeEditor } from '../editor/CodeEditor';
import { tabHelp, tabHelpChanged } from '../editor/tabKey';
import { Button } from './Button';
import { useEmitter } from './hooks';

/** With more files than this, they are chosen from a list. */
const mostTabs = 4;

interface EditorProps {
  editor: CodeEditor;
  /** Buttons beside the files' names, such as `FileButtons`. */
  tools?: ComponentChildren;
  /** Where the tools leave no room for tabs. */
  isListed?: boolean;
  /** What is said under the code. */
  status?: ComponentChildren;
  /** Shown instead of the code. */
  form?: ComponentChildren;
}

/** A page has one editor. */
export function Editor(props: EditorProps): JSX.Element {
  const { editor, form } = props;
  useEmitter(editor.changed, tabHelpChanged);
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    holder.current?.replaceChildren(editor.element);
    const listener = (event: KeyboardEvent): void => {
      if (isStrayUndo(event) && editor.undo()) event.preventDefault();
    };
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, [editor]);

  const isListed = props.isListed || editor.paths.length > mostTabs;
  const Files = isListed ? FileList : FileTabs;
  return (
    <section id="writing" aria-label="Editor">
      <div id="editor-head">
        {form ? <span id="files" /> : <Files editor={editor} />}
        {props.tools}
      </div>
      <div id="editor" ref={holder} hidden={Boolean(form)} />
      {form}
      <div id="editor-foot">
        {props.status}
        <span id="editor-keys" hidden={Boolean(form)}>
          <span id="tab-help">{tabHelp()}</span> Ctrl+I explains a word.
        </span>
      </div>
    </section>
  );
}

function FileTabs({ editor }: { editor: CodeEditor }): JSX.Element {
  const tabs = editor.paths.map((path) => (
    <Button
      key={path}
      class={editor.hasErrors(path) ? 'has-errors' : undefined}
      data-path={path}
      aria-pressed={path === editor.path}
      onClick={() => editor.show(path)}
    >
      {path}
    </Button>
  ));
  return (
    <div
      id="files"
      class="tabs"
      role="group"
      aria-label="Files"
      translate={false}
    >
      {tabs}
    </div>
  );
}

function FileList({ editor }: { editor: CodeEditor }): JSX.Element {
  const options = editor.paths.sort().map((path) => (
    <option key={path} value={path}>
      {editor.hasErrors(path) ? `${path} (has errors)` : path}
    </option>
  ));
  return (
    <select
      id="files"
      aria-label="File"
      translate={false}
      value={editor.path}
      onChange={({ currentTarget }) => editor.show(currentTarget.value)}
    >
      {options}
    </select>
  );
}

/** After a press of Reset, say, the keys are not in the editor. */
function isStrayUndo(event: KeyboardEvent): boolean {
  const { ctrlKey, metaKey, altKey, key, target } = event;
  if (!(ctrlKey || metaKey) || altKey || key !== 'z') return false;
  const withOwnUndo = 'input, textarea, dialog, .cm-editor';
  return !(target instanceof Element && target.closest(withOwnUndo));
}
