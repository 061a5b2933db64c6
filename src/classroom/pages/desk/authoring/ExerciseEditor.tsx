import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Files } from '../../../checker/Course';
import { inOrder, withFile } from '../../../coursework/authoring/layout';
import { attempt } from '../../shared/components/attempt';
import { Button } from '../../shared/components/Button';
import { openDialog } from '../../shared/components/Dialog';
import { Editor } from '../../shared/components/Editor';
import { CodeEditor } from '../../shared/editor/CodeEditor';
import type { Desk } from '../Desk';
import { patch } from '../model/DeskData';
import { askText } from '../views/dialogs';
import { AddFileDialog } from './AddFileDialog';

export function ExerciseEditor({
  desk,
  id,
}: {
  desk: Desk;
  id: string;
}): JSX.Element {
  const { store, workers, ownExercises } = desk;
  const folderNow = (): Files => store.data.exercises[id].folder;
  const typed = useRef<Files>();
  function edit(how: (folder: Files) => Files): void {
    store.change((data) => {
      const folder = how(data.exercises[id]?.folder ?? {});
      return patch('exercises', id, { folder, isEdited: true })(data);
    });
    typed.current = folderNow();
  }
  const editor = useMemo(
    () =>
      new CodeEditor({
        files: () => inOrder(folderNow()),
        edited: (path, text) => edit((folder) => ({ ...folder, [path]: text })),
        checkNow: () => attempt(() => ownExercises.prove(id)),
        checker: workers.checkers[0],
      }),
    [],
  );
  // Another tab, or a dropped file, may change the folder.
  useLayoutEffect(() => {
    if (folderNow() !== typed.current) editor.open(id, editor.path);
  }, [folderNow()]);

  function nameFile(name: string, old?: string): void {
    const folder = withFile(folderNow(), name, old);
    edit(() => folder);
    editor.open(id, name in folderNow() ? name : `starter/${name}`);
  }
  function addPart(name: string, text: string): void {
    edit((folder) => ({ ...folder, [name]: text }));
    editor.open(id, name);
  }
  function addPicture(name: string, url: string): void {
    edit((folder) => {
      const task = folder['README.md'] ?? '';
      const shown = task.includes(`](${name})`)
        ? task
        : `${task.trimEnd()}\n\n![Say here what it shows](${name})\n`;
      return { ...folder, [name]: url, 'README.md': shown };
    });
    editor.open(id, 'README.md');
  }
  const add = (): void =>
    openDialog(
      <AddFileDialog
        folder={folderNow()}
        onPart={addPart}
        onPicture={addPicture}
        onCode={nameFile}
      />,
    );
  const rename = (): void =>
    askText({
      title: 'The file’s name',
      advice: 'With no name, it is removed.',
      value: editor.path.replace(/^(starter|solution)\//, ''),
      onText: (name) => nameFile(name, editor.path),
    });
  const tools = (
    <>
      <Button class="link" onClick={add}>
        Add a file
      </Button>
      <Button class="link" onClick={rename}>
        Rename file
      </Button>
    </>
  );
  return <Editor editor={editor} tools={tools} />;
}
