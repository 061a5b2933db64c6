import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Files } from '../../../checker/Course';
import { InputError } from '../../../coursework/InputError';
import { renameFile } from '../../../coursework/renameFile';
import type { CodeEditor } from '../editor/CodeEditor';
import { Button, Form } from './Button';
import { closeDialog, Dialog, openDialog } from './Dialog';
import { useEmitter } from './hooks';

interface FileButtonsProps {
  editor: CodeEditor;
  /** What the path of a new file begins with. */
  folder?: string;
  isAllowed(path: string): boolean;
  /** Says which paths are allowed. */
  rule: string;
  /** How many files there may be. */
  most?: number;
  /** Files that can be neither renamed nor deleted. */
  required?: string[];
  /** The host must keep these files. The editor is then refreshed. */
  onChange(files: Files, deleted?: string): void;
}

/** New, Rename and Delete, for an editor's tools. */
export function FileButtons(props: FileButtonsProps): JSX.Element {
  const { editor, folder = '', required = [], most = Infinity } = props;
  useEmitter(editor.changed);

  function othersThan(path?: string): Files {
    const entries = Object.entries(editor.host.files());
    return Object.fromEntries(entries.filter(([its]) => its !== path));
  }

  /** Gives the file `old`, or a new one, this path. */
  function name(path: string, old?: string): void {
    const others = othersThan(old);
    // Windows and macOS could not unpack two names that differ only in case.
    const twin = Object.keys(others).find(
      (other) => other.toLowerCase() === path.toLowerCase(),
    );
    if (twin) throw new InputError(`You have a ${twin} already.`);
    if (!props.isAllowed(path)) throw new InputError(props.rule);
    closeDialog();
    const files = editor.host.files();
    props.onChange(
      old ? renameFile(files, old, path) : { ...files, [path]: '' },
    );
    editor.refresh();
    editor.goTo({ file: path, line: 1 });
  }

  function ask(title: string, old?: string): void {
    if (!old && editor.paths.length >= most) {
      throw new InputError(
        `You may have ${most} files. Delete one, or put two classes in one file.`,
      );
    }
    const onPath = (path: string): void => name(withEnding(path), old);
    openDialog(
      <PathDialog title={title} start={old ?? folder} onPath={onPath} />,
    );
  }

  function remove(): void {
    props.onChange(othersThan(editor.path), editor.path);
    editor.refresh();
  }

  const isRequired = required.includes(editor.path);
  return (
    <>
      <Button id="new-file" class="link" onClick={() => ask('New file')}>
        New
      </Button>
      <Button
        id="rename-file"
        class="link"
        disabled={isRequired}
        onClick={() => ask('Rename', editor.path)}
      >
        Rename
      </Button>
      <Button
        id="delete-file"
        class="link"
        disabled={isRequired || editor.paths.length === 1}
        onClick={remove}
      >
        Delete
      </Button>
    </>
  );
}

/** Bomb and Bomb.test are taken to mean Bomb.ts and Bomb.test.ts. */
function withEnding(path: string): string {
  return /^[^.]*[^./](\.test)?$/.test(path) ? `${path}.ts` : path;
}

function PathDialog(props: {
  title: string;
  start: string;
  onPath(path: string): void;
}): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const { length } = props.start;
  useLayoutEffect(() => input.current?.setSelectionRange(length, length), []);
  const submit = (): void => props.onPath(input.current?.value.trim() ?? '');
  return (
    <Dialog title={props.title} closeLabel="Cancel">
      <Form class="bar" onSubmit={submit}>
        <label for="path">
          {props.start.includes('/') ? 'Its whole path' : 'Its name'}
        </label>
        <input
          id="path"
          ref={input}
          defaultValue={props.start}
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
        />
        <button class="primary">OK</button>
      </Form>
    </Dialog>
  );
}
