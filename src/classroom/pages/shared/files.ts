// Saving files, and taking those that the user chooses or drops.
import $ from 'jquery/slim';
import type { ChosenFile } from './components/FileChooser';
import { attempt } from './controls';

export type { ChosenFile };
export { saveFile } from './saveFile';

type Taker = (files: ChosenFile[]) => unknown;

/** An input for any number of files, or for a folder. It needs a label. */
export function fileInput(
  kind: 'files' | 'folder',
  take: Taker,
): JQuery<HTMLInputElement> {
  const input = $<HTMLInputElement>('<input type="file" multiple>');
  return input.prop('webkitdirectory', kind === 'folder').on('change', () => {
    const files = [...(input[0].files ?? [])];
    input.val(''); // So that the same file can be chosen again.
    if (files.length === 0) return;
    attempt(() =>
      take(files.map((file) => chosen(file, file.webkitRelativePath))),
    );
  });
}

/** Lets files and folders be dropped on an element. */
export function acceptDrops(target: HTMLElement, take: Taker): void {
  const hasFiles = ({ dataTransfer }: DragEvent): boolean =>
    Boolean(dataTransfer?.types.includes('Files'));
  target.addEventListener('dragover', (event) => {
    if (hasFiles(event)) event.preventDefault();
  });
  const drop = (event: DragEvent): void => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    event.stopPropagation();
    const found = [...(event.dataTransfer?.items ?? [])].map((item) => {
      const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
      if (entry?.isDirectory) return filesIn(entry);
      return file ? [chosen(file)] : [];
    });
    attempt(async () => take((await Promise.all(found)).flat()));
  };
  // Before the editor hears of it, which would paste the file's bytes.
  target.addEventListener('drop', drop, { capture: true });
}

async function filesIn(entry: FileSystemEntry): Promise<ChosenFile[]> {
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) =>
      (entry as FileSystemFileEntry).file(resolve, reject),
    );
    return [chosen(file, entry.fullPath.slice(1))];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const files: ChosenFile[] = [];
  // A folder is listed a hundred entries at a time.
  for (;;) {
    const entries = await new Promise<FileSystemEntry[]>((resolve, reject) =>
      reader.readEntries(resolve, reject),
    );
    if (entries.length === 0) return files;
    for (const each of entries) files.push(...(await filesIn(each)));
  }
}

function chosen(file: File, path?: string): ChosenFile {
  const read = async (): Promise<Uint8Array> =>
    new Uint8Array(await file.arrayBuffer());
  return { path: path || file.name, size: file.size, read, file };
}
