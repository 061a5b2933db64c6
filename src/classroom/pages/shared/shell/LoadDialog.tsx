import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { LazyFile } from '../../../coursework/zip';
import { messageOf } from '../components/attempt';
import { Button } from '../components/Button';
import { Dialog, openDialog } from '../components/Dialog';
import { FileChooser } from '../components/FileChooser';
import { Folded } from '../components/Folded';
import { handInOfText } from './handInText';

/** How a page takes work back. */
export interface Loader {
  title: string;
  about: string;
  /** What it throws is shown as the reason why nothing was loaded. */
  load(files: LazyFile[]): Promise<void>;
}

export async function loadWith(
  loader: Loader,
  files: LazyFile[],
): Promise<void> {
  try {
    await loader.load(files);
  } catch (error) {
    const source = files[0]?.path.split('/')[0] ?? 'The folder';
    openDialog(
      <Dialog title="Nothing was loaded">
        <p>
          {source}: {messageOf(error)}
        </p>
      </Dialog>,
    );
  }
}

export function LoadDialog({ loader }: { loader: Loader }): JSX.Element {
  const text = useRef<HTMLTextAreaElement>(null);
  const load = (files: LazyFile[]): Promise<void> => loadWith(loader, files);
  return (
    <Dialog title={loader.title}>
      <p>{loader.about}</p>
      <p class="buttons">
        <FileChooser id="picker" class="primary" onFiles={load}>
          Choose the file
        </FileChooser>
        <FileChooser id="folder" isFolder onFiles={load}>
          Choose a folder
        </FileChooser>
      </p>
      <Folded summary="I copied my hand-in as text" class="stack">
        <textarea ref={text} rows={3} aria-label="Paste it here" />
        <Button onClick={() => load([handInOfText(text.current?.value ?? '')])}>
          Load this text
        </Button>
      </Folded>
    </Dialog>
  );
}
