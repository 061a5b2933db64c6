import { pipeline, Readable } from 'node:stream';
import { crc32, createInflateRaw, inflateRawSync } from 'node:zlib';
import { InputError } from '../../InputError';
import type { Entry } from './Entry';
import { memorySource, temporarySource } from './Source';
import type { Source } from './Source';
import { damaged, zipDirectory } from './zipDirectory';
import type { ZipRecord } from './zipDirectory';

const [stored, deflated] = [0, 8];
const mostInMemory = 5_000_000;
const chunkBytes = 256 * 1024;

/** No entry is ever written to disk under its name, so none can escape. */
export function* zipEntries(zip: Source): Generator<Entry> {
  for (const record of zipDirectory(zip)) {
    const { name, isLink, time, hasOldName } = record;
    const size = Math.max(record.size, record.packedSize);
    yield {
      // Some Windows tools write backslashes into a zip.
      path: name
        .normalize()
        .split(/[/\\]/)
        .filter((part) => part !== '' && part !== '.'),
      kind: isLink ? 'link' : /[/\\]$/.test(name) ? 'folder' : 'file',
      size,
      time,
      isPacked: true,
      hasOldName,
      read: () => unpack(zip, record),
      open: async () =>
        size <= mostInMemory
          ? memorySource(unpack(zip, record))
          : temporarySource(unpackInParts(zip, record)),
    };
  }
}

/** Sizes in a zip are only claims, so unpacking stops at the claimed size. */
function unpack(zip: Source, record: ZipRecord): Buffer {
  let bytes = zip.read(dataStart(zip, record), record.packedSize);
  if (record.method === deflated && bytes.length > 0) {
    try {
      bytes = inflateRawSync(bytes, { maxOutputLength: record.size + 1 });
    } catch {
      throw damaged();
    }
  }
  verify(record, bytes.length, crc32(bytes));
  return bytes;
}

async function* unpackInParts(
  zip: Source,
  record: ZipRecord,
): AsyncGenerator<Buffer> {
  const start = dataStart(zip, record);
  function* parts(): Generator<Buffer> {
    for (let done = 0; done < record.packedSize; done += chunkBytes) {
      const length = Math.min(chunkBytes, record.packedSize - done);
      yield zip.read(start + done, length);
    }
  }
  const packed = Readable.from(parts());
  const inflate = createInflateRaw({ chunkSize: chunkBytes });
  // The loop below hears of any error.
  const chunks =
    record.method === stored ? packed : pipeline(packed, inflate, () => {});
  let [size, checksum] = [0, 0];
  try {
    for await (const chunk of chunks) {
      size += chunk.length;
      if (size > record.size) break;
      checksum = crc32(chunk, checksum);
      yield chunk;
    }
  } catch {
    throw damaged();
  }
  verify(record, size, checksum);
}

function dataStart(zip: Source, record: ZipRecord): number {
  if (record.isEncrypted) throw new InputError('The zip needs a password.');
  if (record.method !== stored && record.method !== deflated) {
    throw new InputError(
      `The zip is packed by an unusual method (${record.method}). ` +
        'Unpack it, and put the folder in its place.',
    );
  }
  const header = zip.read(record.offset, 30);
  if (header.length < 30 || header.readUInt32LE(0) !== 0x04034b50) {
    throw damaged();
  }
  return record.offset + 30 + header.readUInt16LE(26) + header.readUInt16LE(28);
}

function verify(record: ZipRecord, size: number, checksum: number): void {
  if (size !== record.size || checksum !== record.checksum) throw damaged();
}
