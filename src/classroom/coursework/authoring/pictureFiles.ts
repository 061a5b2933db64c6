// The pictures beside a task. A folder is all text, so each is a data: URL.
import type { Files } from '../../checker/Course';
import { fromBase64, toBase64 } from '../base64';
import { InputError } from '../InputError';
import type { LazyFile } from '../zip';

const mostBytes = 1_000_000;
const types: Record<string, string> = {
  png: 'image/png',
  jpg: 'image/jpeg',
  jpeg: 'image/jpeg',
  gif: 'image/gif',
  webp: 'image/webp',
  svg: 'image/svg+xml',
};

/** Code, which is left alone; or `![words](address)`; or `[name]: address`. */
const addressed =
  /^ *```[^]*?```|`[^`\n]*`|(!\[[^\]]*\]\( *|^ *\[[^\]]+\]: *)(<[^>\n]+>|data:[\w/+;,=]+|(?:[^()\n"]|\([^()\n]*\))*[^()\s"])/gm;

export function isPicture(path: string): boolean {
  return Object.hasOwn(types, endingOf(path));
}

/** What a folder holds for this file. */
export async function pictureUrl(file: LazyFile): Promise<string> {
  const { path, size } = file;
  if (!isPicture(path)) {
    throw new InputError(
      `${path} is not a PNG, JPEG, GIF, WebP or SVG picture.`,
    );
  }
  if (size > mostBytes) {
    throw new InputError(`${path} is over 1 MB. Save a smaller picture.`);
  }
  return `data:${types[endingOf(path)]};base64,${toBase64(await file.read())}`;
}

export function pictureBytes(url: string): Uint8Array {
  return fromBase64(url.slice(url.indexOf(',') + 1));
}

/** Puts the folder's pictures into the Markdown, which then needs no other file. */
export function withPictures(markdown: string, folder: Files): string {
  const paths = Object.keys(folder).filter(isPicture);
  return withAddresses(markdown, (address) => {
    const path = paths.find((each) => isAt(address, each));
    return path ? folder[path] : address;
  });
}

/** The pictures that no page could show: not in the folder, or on the web. */
export function missingPictures(markdown: string): string[] {
  return [...markdown.matchAll(addressed)].flatMap(([, start, address]) => {
    const isShown = start?.startsWith('!') || (start && isPicture(address));
    return isShown && !address.startsWith('data:') ? [address] : [];
  });
}

/** For an editor on disk: README.md, with its pictures as files beside it. */
export function readmeFiles(
  markdown: string,
): Record<string, string | Uint8Array> {
  const files: Record<string, Uint8Array> = {};
  const text = withAddresses(markdown, (address) => {
    const ending = Object.keys(types).find((each) =>
      address.startsWith(`data:${types[each]};base64,`),
    );
    if (!ending) return address;
    const name = `picture-${Object.keys(files).length + 1}.${ending}`;
    files[name] = pictureBytes(address);
    return name;
  });
  return { ...files, 'README.md': text };
}

function withAddresses(
  markdown: string,
  change: (address: string) => string,
): string {
  return markdown.replace(addressed, (whole, start?: string, address = '') =>
    start ? start + change(address) : whole,
  );
}

/** Editors write a space in a name in several ways, and Windows ignores capitals. */
function isAt(address: string, path: string): boolean {
  const bare = address
    .replace(/^<|>$/g, '')
    .replaceAll('\\', '/')
    .replace(/^\.\//, '');
  const forms = [path, encodeURI(path), path.replaceAll(' ', '%20')];
  return forms.some((form) => form.toLowerCase() === bare.toLowerCase());
}

function endingOf(path: string): string {
  return path.slice(path.lastIndexOf('.') + 1).toLowerCase();
}
