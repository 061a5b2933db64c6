import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Files } from '../../../checker/Course';
import { example, exampleProject } from '../../../coursework/authoring/example';
import {
  exerciseFolders,
  zipFolder,
} from '../../../coursework/authoring/folders';
import { freeName, refuseName } from '../../../coursework/authoring/ids';
import { inOrder, withFile } from '../../../coursework/authoring/layout';
import { hasFault, proofSummary } from '../../../coursework/authoring/prove';
import type { Finding } from '../../../coursework/authoring/prove';
import type { LazyFile } from '../../../coursework/zip';
import { attempt } from '../../shared/components/attempt';
import { Button } from '../../shared/components/Button';
import { Editor } from '../../shared/components/Editor';
import {
  FileChooser,
  useDroppedFiles,
} from '../../shared/components/FileChooser';
import { useEmitter } from '../../shared/components/hooks';
import { TextBlock } from '../../shared/components/Prose';
import { CodeEditor } from '../../shared/editor/CodeEditor';
import type { Desk } from '../Desk';
import { inTurn, patch, put } from '../model/DeskData';
import { deliver } from '../outputs';
import { Panel, Select } from '../views/controls';
import { agrees, askText } from '../views/dialogs';
import { isSameFolder } from './OwnExercises';

const examples = { 'heavy-t': example, project: exampleProject };
const signs = { good: '✓', fault: '✕', question: '?', note: '!' };

export function OwnExercisesPage({ desk }: { desk: Desk }): JSX.Element {
  const { store, ownExercises } = desk;
  const ids = Object.keys(store.data.exercises).sort();
  const [wanted, open] = useState('');
  const id = ids.includes(wanted) ? wanted : ids.at(0);
  const isLocked = store.database.access === 'locked';

  async function take(files: LazyFile[]): Promise<void> {
    if (isLocked) return;
    for (const [name, given] of await exerciseFolders(files)) {
      const folder = { 'README.md': '', ...given };
      const old = store.data.exercises[name];
      const isOther = old && !isSameFolder(folder, old.folder);
      if (isOther && !(await mayReplace(name, old.isEdited))) continue;
      store.change(put('exercises', name, { folder, proved: old?.proved }));
      open(name);
      await ownExercises.prove(name);
    }
  }

  useDroppedFiles(take);
  if (isLocked) return <p>Unlock the desk to see your own exercises.</p>;
  return (
    <div id="own">
      {!id && (
        <p class="about">
          Write a task, a starter and a solution. An answer is marked by whether
          it behaves as your solution does. An open project has a rubric in
          place of a solution, and you mark it. Or drop an exercise’s folder, or
          a colleague’s file, on this page.
        </p>
      )}
      <p class="buttons">
        {id && (
          <Select
            label="Exercise"
            value={id}
            choices={ids.map((each) => [each, each])}
            onChange={open}
          />
        )}
        <Button onClick={() => nameExercise(desk, open)}>
          Write a new one
        </Button>
        <Button onClick={() => nameExercise(desk, open, '', 'project')}>
          Write an open project
        </Button>
        <FileChooser isFolder id="exercise-folder" onFiles={take}>
          Open an exercise’s folder
        </FileChooser>
        <FileChooser id="exercise-file" onFiles={take}>
          Open an exercise’s file
        </FileChooser>
      </p>
      {id && (
        <div class="bench">
          <ExerciseEditor key={id} desk={desk} id={id} />
          <Proof desk={desk} id={id} onRenamed={open} />
        </div>
      )}
    </div>
  );
}

function mayReplace(id: string, isEdited?: boolean): Promise<boolean> {
  const loss = isEdited
    ? ' The changes that you made to it here would be lost.'
    : '';
  return agrees(
    `This desk has another ${id}.${loss} Assignments keep the version that they set.`,
    'Replace it',
  );
}

/** Names a new exercise, or gives an old one another name. */
function nameExercise(
  { store, ownExercises }: Desk,
  open: (id: string) => void,
  old = '',
  kind: keyof typeof examples = 'heavy-t',
): void {
  const taken = ownExercises.takenIds(old);
  askText({
    title: 'The exercise’s name',
    advice:
      'Two digits, and then small letters, digits and hyphens. Students’ work is kept under this name, so do not change it once it is set.',
    value: freeName(old || kind, taken),
    onText(id) {
      if (id === old) return;
      refuseName(id, taken);
      const folder = store.data.exercises[old]?.folder ?? examples[kind];
      store.change(
        inTurn([
          put('exercises', old),
          put('exercises', id, { folder, isEdited: !!old }),
        ]),
      );
      open(id);
    },
  });
}

function ExerciseEditor({ desk, id }: { desk: Desk; id: string }): JSX.Element {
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

  const nameFile = (old?: string): void =>
    askText({
      title: 'The file’s name',
      advice:
        'A name such as Kite.ts is for the starter and the solution alike. There may also be hints.md, explanation.md, rubric.md and checks.ts.' +
        (old ? ' With no name, it is removed.' : ''),
      value: old?.replace(/^(starter|solution)\//, '') ?? '',
      onText(name) {
        const folder = withFile(folderNow(), name, old);
        edit(() => folder);
        editor.open(id, name in folder ? name : `starter/${name}`);
      },
    });
  const tools = (
    <>
      <Button class="link" onClick={() => nameFile()}>
        Add a file
      </Button>
      <Button class="link" onClick={() => nameFile(editor.path)}>
        Rename file
      </Button>
    </>
  );
  return <Editor editor={editor} tools={tools} />;
}

function Proof(props: {
  desk: Desk;
  id: string;
  onRenamed(id: string): void;
}): JSX.Element {
  const { desk, id } = props;
  const { store, ownExercises } = desk;
  useEmitter(ownExercises.changed);
  const { folder, proved } = store.data.exercises[id];
  const proof = ownExercises.proofOf(id);
  const findings = Array.isArray(proof) ? proof : [];
  const isReady = !hasFault(findings) && isSameFolder(folder, proved);
  const meanwhile = proved
    ? ' Set work still has the last version that was proved.'
    : '';
  let status = `Prove it, and then you can set it.${meanwhile}`;
  if (hasFault(findings))
    status = `It cannot be set until this is fixed.${meanwhile}`;
  if (isReady) status = `${proofSummary(findings)} Tick it under Set work.`;
  if (proof === 'proving') status = 'Proving…';
  return (
    <Panel title="The proof">
      <p class="buttons">
        <Button class="primary" onClick={() => ownExercises.prove(id)}>
          Prove it
        </Button>
        <Button
          onClick={async () =>
            deliver(`${id}.zip`, await zipFolder(id, folder))
          }
        >
          Save as a file
        </Button>
        <Button
          class="link"
          onClick={() => nameExercise(desk, props.onRenamed, id)}
        >
          Rename
        </Button>
        <Button
          class="link"
          onClick={() =>
            store.change(put('exercises', id), `${id} is removed.`)
          }
        >
          Remove
        </Button>
      </p>
      <p role="status" class={isReady ? '' : 'flag'}>
        {status}
      </p>
      <ul class="proof">{findings.map(findingItem)}</ul>
    </Panel>
  );
}

function findingItem({ tone, text, detail }: Finding): JSX.Element {
  return (
    <li data-tone={tone}>
      <b role="img" aria-label={tone}>
        {signs[tone]}
      </b>
      <div>
        {text}
        {detail && <TextBlock text={detail} />}
      </div>
    </li>
  );
}
