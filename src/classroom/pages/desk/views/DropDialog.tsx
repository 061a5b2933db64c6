// Files show what they would do, and change nothing until the teacher agrees.
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { PickedFile } from '../../../grading/download/readPicked';
import { Button } from '../../shared/components/Button';
import {
  closeDialog,
  Dialog,
  openDialog,
} from '../../shared/components/Dialog';
import {
  FileChooser,
  useDroppedFiles,
} from '../../shared/components/FileChooser';
import { useEmitter, useLoaded } from '../../shared/components/hooks';
import { addressParts, assignmentAddress, classAddress } from '../address';
import type { Desk } from '../Desk';
import { assignmentTitle, classChoices } from '../model/classes';
import { newId } from '../model/DeskData';
import type { DeskData } from '../model/DeskData';
import { readDrop } from '../model/drop';
import type { Drop } from '../model/drop';
import { addedText } from '../model/dropWords';
import { leaveOut, planDrop } from '../model/planDrop';
import type { DropChoices, DropLine } from '../model/planDrop';
import { Select, TextBox } from './controls';
import type { SelectChoice } from './controls';

export function DropAnywhere({ desk }: { desk: Desk }): null {
  useDroppedFiles((files) => previewFiles(desk, files));
  useEffect(() => {
    const start = (): void => startWorkers(desk);
    addEventListener('dragenter', start);
    return () => removeEventListener('dragenter', start);
  }, [desk]);
  return null;
}

export function AddFiles(props: {
  desk: Desk;
  id: string;
  class?: string;
  isFolder?: boolean;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <FileChooser
      {...props}
      onOpen={() => startWorkers(props.desk)}
      onFiles={(files) => previewFiles(props.desk, files)}
    />
  );
}

/** They get ready while the teacher finds the files and reads the preview. */
function startWorkers({ workers }: Desk): void {
  for (const checker of workers.checkers) checker.warmUp().catch(() => {});
}

function previewFiles(desk: Desk, files: PickedFile[]): void {
  startWorkers(desk);
  previewDrop(desk, (signal) => readDrop(files, desk.course, signal));
}

type ReadDrop = (signal: AbortSignal) => Promise<Drop>;

export function previewDrop(desk: Desk, read: ReadDrop): void {
  openDialog(<DropDialog desk={desk} read={read} />);
}

function DropDialog(props: { desk: Desk; read: ReadDrop }): JSX.Element {
  const { desk, read } = props;
  const { store, course } = desk;
  useEmitter(store.changed);
  const { data } = store;
  const [stop] = useState(() => new AbortController());
  useEffect(() => () => stop.abort(), []);
  const { value: drop, problem } = useLoaded(() => read(stop.signal), []);
  const [newClassId] = useState(newId);
  const [choices, choose] = useState<DropChoices>({
    classId: usualClass(data, newClassId),
    className: '',
    targets: {},
  });
  const items = drop?.items ?? [];
  const needsClass = items.some(({ kind }) => kind !== 'class');
  const { lines, edit } = useMemo(
    () => planDrop(data, items, choices, course),
    [data, drop, choices],
  );

  function add(): void {
    if (!edit) return;
    const added = lines.filter(({ target }) => target !== leaveOut);
    store.change(edit, addedText(added.map(({ item }) => item)));
    closeDialog();
    location.hash = addressAfter(store.data, added, choices.classId);
  }

  const classes = classChoices(data);
  const button = items.length > 0 && (
    <Button class="primary" disabled={!edit} onClick={add}>
      Add
    </Button>
  );
  return (
    <Dialog title="Add these?" closeLabel="Cancel" buttons={button}>
      {!drop && <p role="status">{problem ?? 'Reading…'}</p>}
      {needsClass && (
        <p class="buttons">
          {classes.length > 0 && (
            <Select
              label="Class"
              value={choices.classId}
              choices={[
                ['', 'Choose one'],
                ...classes,
                [newClassId, 'A new class'],
              ]}
              onChange={(classId) =>
                choose({ ...choices, classId, targets: {} })
              }
            />
          )}
          {choices.classId === newClassId && (
            <TextBox
              label="Call the new class"
              placeholder="My class"
              value={choices.className}
              onInput={(className) => choose({ ...choices, className })}
            />
          )}
        </p>
      )}
      <ul class="rows">
        {lines.map((line) => (
          <Line
            key={line.item.id}
            line={line}
            classId={choices.classId}
            onTarget={(target) =>
              choose({
                ...choices,
                targets: { ...choices.targets, [line.item.id]: target },
              })
            }
          />
        ))}
      </ul>
      {drop?.problems.map((text) => (
        <p class="flag">{text}</p>
      ))}
    </Dialog>
  );
}

function Line(props: {
  line: DropLine;
  classId: string;
  onTarget(target: string): void;
}): JSX.Element {
  const { item, text, warning, target, assignments } = props.line;
  const places: SelectChoice[] =
    item.kind === 'roster'
      ? [[props.classId, 'Use it']]
      : [
          ['', 'Choose an assignment'],
          ...assignments.map((each): SelectChoice => [
            each.id,
            assignmentTitle(each),
          ]),
          [item.id, 'A new assignment'],
        ];
  return (
    <li>
      <span>
        {text} {warning && <mark>{warning}</mark>}
      </span>
      {target !== undefined && props.classId && (
        <Select
          label={`Where ${item.name} goes`}
          isLabelUnseen
          value={target}
          choices={[...places, [leaveOut, 'Leave it out']]}
          onChange={props.onTarget}
        />
      )}
    </li>
  );
}

/** The class that is open. With none open, the teacher says. */
function usualClass({ classes }: DeskData, newClassId: string): string {
  const [, open] = addressParts();
  if (Object.hasOwn(classes, open)) return open;
  return Object.keys(classes).length === 0 ? newClassId : '';
}

/** The one assignment that got something, or else its class. */
function addressAfter(
  data: DeskData,
  lines: DropLine[],
  classId: string,
): string {
  const [, openClass, openAssignment] = addressParts();
  const targets = new Set(
    lines.flatMap(({ target = '' }) => data.assignments[target] ?? []),
  );
  const [only] = targets;
  if (targets.size === 1 && only.id !== openAssignment)
    return assignmentAddress(only);
  if (targets.size <= 1 && openClass === classId) return location.hash;
  const [{ item }] = lines;
  return classAddress(item.kind === 'class' ? item.saved.stored.id : classId);
}
