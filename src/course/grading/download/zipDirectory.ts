// fflate needs a whole zip in memory, and a class's can be gigabytes. It also
// says nothing of passwords, links or times. So the table of contents is read
// here, a part at a time. The offsets are those of PKWARE's APPNOTE.TXT, 4.3.
import { isUtf8 } from 'node:buffer';
import { crc32 } from 'node:zlib';
import { InputError } from '../../InputError';
import type { Source } from './Source';

export interface ZipRecord {
  name: string;
  hasOldName: boolean;
  isLink: boolean;
  isEncrypted: boolean;
  method: number;
  time: number;
  checksum: number;
  size: number;
  packedSize: number;
  offset: number;
}

export const damaged = (): InputError =>
  new InputError('The zip is damaged or incomplete.');

/** A field with this value has its real one in a Zip64 record. */
const tooBig = 0xffffffff;
const longestRecord = 46 + 3 * 0xffff;

/** Code page 850, in which Windows zips names in western Europe. */
const from0x80 =
  'ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒáíóúñÑªº¿®¬½¼¡«»░▒▓│┤ÁÂÀ©╣║╗╝¢¥┐' +
  '└┴┬├─┼ãÃ╚╔╩╦╠═╬¤ðÐÊËÈıÍÎÏ┘┌█▄¦Ì▀ÓßÔÒõÕµþÞÚÛÙýÝ¯´\xad±‗¾¶§÷¸°¨·¹³²■\xa0';

export function* zipDirectory(zip: Source): Generator<ZipRecord> {
  try {
    const [start, size] = findDirectory(zip);
    let ahead: Buffer = Buffer.alloc(0);
    for (let at = start; at < start + size;) {
      if (ahead.length < longestRecord) ahead = zip.read(at, 5 * longestRecord);
      const [record, length] = readRecord(ahead);
      yield record;
      ahead = ahead.subarray(length);
      at += length;
    }
  } catch (error) {
    // A number in the zip pointed past its end.
    const { code } = error as NodeJS.ErrnoException;
    throw /^ERR_.*OUT_OF/.test(code ?? '') ? damaged() : error;
  }
}

function findDirectory(zip: Source): [start: number, size: number] {
  if (zip.size === 0) throw new InputError('The file is empty (0 bytes).');
  const tail = zip.read(Math.max(0, zip.size - 0x10100), 0x10100);
  const end = tail.lastIndexOf('PK\x05\x06', -22);
  if (end < 0) {
    if (zip.read(0, 2).toString() === 'PK') throw damaged();
    throw new InputError('It is not a zip file.');
  }
  if (end >= 20 && tail.readUInt32LE(end - 20) === 0x07064b50) {
    const zip64 = zip.read(readLong(tail, end - 12), 56);
    return [readLong(zip64, 48), readLong(zip64, 40)];
  }
  return [tail.readUInt32LE(end + 16), tail.readUInt32LE(end + 12)];
}

function readRecord(bytes: Buffer): [ZipRecord, length: number] {
  if (bytes.readUInt32LE(0) !== 0x02014b50) throw damaged();
  const nameEnd = 46 + bytes.readUInt16LE(28);
  const extrasEnd = nameEnd + bytes.readUInt16LE(30);
  const extras = readExtras(bytes.subarray(nameEnd, extrasEnd));
  let longs = 0;
  const [size, packedSize, offset] = [24, 20, 42].map((at) => {
    const value = bytes.readUInt32LE(at);
    const zip64 = extras.get(0x0001);
    return value === tooBig && zip64 ? readLong(zip64, 8 * longs++) : value;
  });
  const record = {
    ...readName(bytes.subarray(46, nameEnd), extras.get(0x7075)),
    isLink: bytes.readUInt32LE(38) >>> 28 === 0xa,
    isEncrypted: (bytes.readUInt16LE(8) & 1) === 1,
    method: bytes.readUInt16LE(10),
    time: readTime(bytes.readUInt32LE(12), extras.get(0x5455)),
    checksum: bytes.readUInt32LE(16),
    size,
    packedSize,
    offset,
  };
  return [record, extrasEnd + bytes.readUInt16LE(32)];
}

function readExtras(bytes: Buffer): Map<number, Buffer> {
  const extras = new Map<number, Buffer>();
  while (bytes.length >= 4) {
    const end = 4 + bytes.readUInt16LE(2);
    extras.set(bytes.readUInt16LE(0), bytes.subarray(4, end));
    bytes = bytes.subarray(end);
  }
  return extras;
}

function readName(
  bytes: Buffer,
  unicode?: Buffer,
): { name: string; hasOldName: boolean } {
  if (unicode?.readUInt32LE(1) === crc32(bytes)) bytes = unicode.subarray(5);
  // macOS writes UTF-8 without setting the flag that says so.
  if (isUtf8(bytes)) return { name: bytes.toString(), hasOldName: false };
  const letters = Array.from(
    bytes,
    (byte) => from0x80[byte - 0x80] ?? String.fromCharCode(byte),
  );
  return { name: letters.join(''), hasOldName: true };
}

/** The DOS time has no zone, so it is taken to be in the teacher's. */
function readTime(dos: number, unix?: Buffer): number {
  if (unix && unix.length >= 5 && unix[0] & 1) {
    return unix.readUInt32LE(1) * 1000;
  }
  const bits = (from: number, count: number): number =>
    (dos >>> from) % 2 ** count;
  const [year, month, day] = [1980 + bits(25, 7), bits(21, 4), bits(16, 5)];
  const [hour, minute, second] = [bits(11, 5), bits(5, 6), 2 * bits(0, 5)];
  return new Date(year, month - 1, day, hour, minute, second).getTime();
}

function readLong(bytes: Buffer, at: number): number {
  return Number(bytes.readBigUInt64LE(at));
}
