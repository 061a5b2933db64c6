import {
  configure,
  Uint8ArrayReader,
  Uint8ArrayWriter,
  ZipReader,
  ZipWriter,
} from '@zip.js/zip.js';

// A page opened from disk may not start the library's own workers.
configure({ useWebWorkers: false });

/** A file of a zip or a folder, which is read only if it is wanted. */
export interface LazyFile {
  /** With forward slashes. */
  path: string;
  size: number;
  read(): Promise<Uint8Array>;
}

/** Texts are written as UTF-8. */
export async function writeZip(
  files: Record<string, string | Uint8Array>,
): Promise<Uint8Array> {
  const zip = new ZipWriter(new Uint8ArrayWriter(), { dataDescriptor: false });
  for (const [path, data] of Object.entries(files)) {
    const bytes =
      typeof data === 'string' ? new TextEncoder().encode(data) : data;
    await zip.add(path, new Uint8ArrayReader(bytes));
  }
  return zip.close();
}

export async function readZip(zip: Uint8Array): Promise<LazyFile[]> {
  const reader = new ZipReader(new Uint8ArrayReader(zip), {
    checkCrc32: true,
    // Nothing is unpacked under its own name, so any name will do.
    filenameValidation: 'tolerant',
  });
  return (await reader.getEntries()).flatMap((entry) =>
    entry.directory
      ? []
      : {
          // Some Windows tools write backslashes into a zip.
          path: entry.filename.replaceAll('\\', '/'),
          size: entry.uncompressedSize,
          read: () => entry.getData(new Uint8ArrayWriter()),
        },
  );
}
