import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { example, exampleProject } from '../../../coursework/authoring/example';
import { exerciseFolders } from '../../../coursework/authoring/folders';
import { freeName, refuseName } from '../../../coursework/authoring/ids';
import type { LazyFile } from '../../../coursework/zip';
import { Button } from '../../shared/components/Button';
import {
  FileChooser,
  useDroppedFiles,
} from '../../shared/components/FileChooser';
import type { Desk } from '../Desk';
import { inTurn, put } from '../model/DeskData';
import { Select } from '../views/controls';
import { agrees, askText } from '../views/dialogs';
import { ExerciseEditor } from './ExerciseEditor';
import { isSameFolder } from './OwnExercises';
import { ProofPanel } from './ProofPanel';

const examples = { 'heavy-t': example, project: exampleProject };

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
      <h2 class="unseen">Your exercises</h2>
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
          <ProofPanel
            desk={desk}
            id={id}
            onRename={() => nameExercise(desk, open, id)}
          />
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
