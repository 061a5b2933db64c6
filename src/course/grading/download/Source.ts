import { randomUUID } from 'node:crypto';
import {
  closeSync,
  fstatSync,
  openSync,
  readSync,
  unlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { UserError } from '../../../apps/cli/UserError';

/** Bytes that can be read a part at a time. */
export interface Source {
  size: number;
  /** Gives fewer bytes if the source ends first. */
  read(position: number, length: number): Buffer;
  close(): void;
}

export function memorySource(bytes: Buffer): Source {
  return {
    size: bytes.length,
    read: (position, length) => bytes.subarray(position, position + length),
    close() {},
  };
}

export function fileSource(file: number): Source {
  const { size } = fstatSync(file);
  return {
    size,
    read(position, length) {
      if (position >= size) return Buffer.alloc(0);
      const bytes = Buffer.allocUnsafe(Math.min(length, size - position));
      return bytes.subarray(0, readSync(file, bytes, { position }));
    },
    close: () => closeSync(file),
  };
}

/** Keeps what is too big for memory in a file that is gone once closed. */
export async function temporarySource(
  chunks: AsyncIterable<Buffer>,
): Promise<Source> {
  const path = join(tmpdir(), `falling-classes-${randomUUID()}`);
  const file = onDisk(() => openSync(path, 'wx+', 0o600));
  try {
    onDisk(() => unlinkSync(path));
    for await (const chunk of chunks) onDisk(() => writeFileSync(file, chunk));
    return fileSource(file);
  } catch (error) {
    closeSync(file);
    throw error;
  }
}

/** A full disk is not the student's fault, so it stops the run. */
function onDisk<Result>(action: () => Result): Result {
  try {
    return action();
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new UserError(`Cannot unpack a large zip in ${tmpdir()} (${code}).`);
  }
}
