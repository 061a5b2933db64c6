import {
  configure,
  ERR_ENCRYPTED,
  ERR_UNSUPPORTED_COMPRESSION,
  Reader,
  Uint8ArrayReader,
  Uint8ArrayWriter,
  ZipReader,
  ZipWriter,
} from '@zip.js/zip.js';
import type { Entry, FileEntry } from '@zip.js/zip.js';
import { InputError } from './InputError';

// A page opened from disk may not start the library's own workers.
configure({ useWebWorkers: false });

/** Bytes that can be read a part at a time. */
export interface Source {
  size: number;
  /** Gives fewer bytes if the source ends first. */
  read(position: number, length: number): Promise<Uint8Array>;
  close?(): Promise<void>;
}

/** A file of a zip or a folder, which is read only if it is wanted. */
export interface LazyFile {
  /** With forward slashes. */
  path: string;
  size: number;
  read(): Promise<Uint8Array>;
}

export interface ZipEntry extends LazyFile {
  kind: 'file' | 'folder' | 'link';
  /** When it was last changed, in milliseconds since 1970. */
  time: number;
  /** Its name is not UTF-8, so letters outside ASCII may be wrong. */
  hasOldName: boolean;
  /** For what is too big to `read` at once. */
  unpackTo(writable: WritableStream<Uint8Array>): Promise<unknown>;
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

/** Here and below, a zip that cannot be read gives an InputError. */
export async function readZip(zip: Uint8Array): Promise<LazyFile[]> {
  const files: LazyFile[] = [];
  for await (const entry of zipEntries(memorySource(zip))) {
    if (entry.kind === 'file') files.push(entry);
  }
  return files;
}

export function memorySource(bytes: Uint8Array): Source {
  return {
    size: bytes.length,
    read: async (position, length) => bytes.slice(position, position + length),
  };
}

/** Reads the table of contents, and unpacks only what is asked for. */
export async function* zipEntries(zip: Source): AsyncGenerator<ZipEntry> {
  if (zip.size === 0) throw new InputError('The file is empty (0 bytes).');
  const reader = new ZipReader(new SourceReader(zip), {
    checkCrc32: true,
    // Nothing is unpacked under its own name, so any name will do.
    filenameValidation: 'tolerant',
    decodeText: (bytes, encoding) =>
      encoding === 'cp437' && !bytes.every(isAscii)
        ? fromOldCodePage(bytes)
        : undefined,
  });
  try {
    for await (const entry of reader.getEntriesGenerator()) yield lazy(entry);
  } catch (error) {
    const [p, k] = await zip.read(0, 2);
    if (p === 0x50 && k === 0x4b) throw explained(error);
    throw new InputError('It is not a zip file.');
  }
}

class SourceReader extends Reader<Source> {
  constructor(private readonly source: Source) {
    super(source);
    this.size = source.size;
  }

  override readUint8Array(at: number, length: number): Promise<Uint8Array> {
    return this.source.read(at, length);
  }
}

function lazy(entry: Entry): ZipEntry {
  // Some Windows tools write backslashes into a zip.
  const path = entry.filename.replaceAll('\\', '/');
  const isFolder = entry.directory || path.endsWith('/');
  const file = entry as FileEntry;
  const refuse = (error: unknown): never => {
    throw explained(error, entry);
  };
  return {
    path,
    kind: entry.symlink ? 'link' : isFolder ? 'folder' : 'file',
    // The zip may lie, but the library stops unpacking there.
    size: Math.max(entry.uncompressedSize, entry.compressedSize),
    time: entry.lastModDate.getTime(),
    hasOldName: !entry.filenameUTF8 && !entry.rawFilename.every(isAscii),
    read: () => file.getData(new Uint8ArrayWriter()).catch(refuse),
    unpackTo: (writable) => file.getData(writable).catch(refuse),
  };
}

function explained(error: unknown, entry?: Entry): unknown {
  const { message, name, syscall } = Object(error);
  // The disk's fault, or the browser's, and not the zip's.
  if (syscall || /^Not(Readable|Found)Error$/.test(name)) return error;
  if (message === ERR_ENCRYPTED) {
    return new InputError('The zip needs a password.');
  }
  if (message === ERR_UNSUPPORTED_COMPRESSION) {
    return new InputError(
      `The zip is packed by an unusual method (${entry?.compressionMethod}). ` +
        'Unpack it, and put the folder in its place.',
    );
  }
  return new InputError('The zip is damaged or incomplete.');
}

/** Code page 850, in which Windows zips names in western Europe. */
const from0x80 =
  'ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒáíóúñÑªº¿®¬½¼¡«»░▒▓│┤ÁÂÀ©╣║╗╝¢¥┐' +
  '└┴┬├─┼ãÃ╚╔╩╦╠═╬¤ðÐÊËÈıÍÎÏ┘┌█▄¦Ì▀ÓßÔÒõÕµþÞÚÛÙýÝ¯´\xad±‗¾¶§÷¸°¨·¹³²■\xa0';

/** Whatever the code page really was, different names stay different. */
function fromOldCodePage(bytes: Uint8Array): string {
  // In Japanese and Chinese ones, a backslash can be half of a letter.
  const hasSlashes = bytes.includes(0x2f) || !bytes.some(isLoneBackslash);
  return Array.from(bytes, (byte) =>
    byte === 0x5c && hasSlashes
      ? '＼'
      : (from0x80[byte - 0x80] ?? String.fromCharCode(byte)),
  ).join('');
}

function isLoneBackslash(byte: number, at: number, all: Uint8Array): boolean {
  return byte === 0x5c && isAscii(all[at - 1]);
}

function isAscii(byte: number): boolean {
  return byte < 0x80;
}
