import { fromEvent } from 'file-selector';
import type { FileWithPath } from 'file-selector';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { LazyFile } from '../../../coursework/zip';
import { attempt } from './attempt';
import { Button } from './Button';

/** `path` begins with the name of the file or folder that was chosen. */
export interface ChosenFile extends LazyFile {
  file: File;
}

type OnFiles = (files: ChosenFile[]) => unknown;

interface FileChooserProps {
  onFiles: OnFiles;
  /** Called when the user begins to look for the files. */
  onOpen?(): void;
  /** The button's label. */
  children: ComponentChildren;
  isFolder?: boolean;
  /** That of the hidden input. */
  id?: string;
  class?: string;
}

/** A button that asks for any number of files, or for a folder. */
export function FileChooser(props: FileChooserProps): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    input.current?.toggleAttribute('webkitdirectory', Boolean(props.isFolder));
  }, [props.isFolder]);

  async function take(event: Event): Promise<void> {
    const files = await filesOf(event);
    // So that the same file can be chosen again.
    if (input.current) input.current.value = '';
    if (files.length > 0) await props.onFiles(files);
  }

  function open(): void {
    input.current?.click();
    props.onOpen?.();
  }

  return (
    <>
      <Button class={props.class} onClick={open}>
        {props.children}
      </Button>
      <input
        type="file"
        id={props.id}
        multiple
        hidden
        ref={input}
        onChange={(event) => attempt(() => take(event))}
      />
    </>
  );
}

/** Takes the files and folders that are dropped anywhere on the page. */
export function useDroppedFiles(onFiles: OnFiles): void {
  useLayoutEffect(() => {
    const allow = (event: DragEvent): void => {
      if (hasFiles(event)) event.preventDefault();
    };
    const drop = (event: DragEvent): void => {
      if (!hasFiles(event)) return;
      event.preventDefault();
      event.stopPropagation();
      attempt(async () => onFiles(await filesOf(event)));
    };
    addEventListener('dragover', allow);
    // Before the editor gets it, which would paste the file's bytes.
    addEventListener('drop', drop, true);
    return () => {
      removeEventListener('dragover', allow);
      removeEventListener('drop', drop, true);
    };
  }, [onFiles]);
}

function hasFiles({ dataTransfer }: DragEvent): boolean {
  return Boolean(dataTransfer?.types.includes('Files'));
}

async function filesOf(event: Event): Promise<ChosenFile[]> {
  const files = (await fromEvent(event)) as FileWithPath[];
  return files.map((file) => ({
    path: file.relativePath.replace(/^\.?\//, ''),
    size: file.size,
    read: async () => new Uint8Array(await file.arrayBuffer()),
    file,
  }));
}
