// Loads the parts that coursework/site/parts.ts describes.
import { InputError } from '../../coursework/InputError';
import { partNames, unpack } from '../../coursework/site/parts';
import type { PartFile } from '../../coursework/site/parts';

/** The plain data of a part. Each call gives a new copy. */
export async function loadPart<Data>(file: PartFile): Promise<Data> {
  return unpack(await packedPart(file)).json();
}

/** Runs a part's script, unless it has been run, for its packed text. */
export async function packedPart(file: PartFile): Promise<string> {
  const find = (): string | undefined => Reflect.get(window, partNames[file]);
  // A page that is one file has its parts at the end, still to be read.
  if (!find() && document.readyState === 'loading') {
    await new Promise((go) => addEventListener('DOMContentLoaded', go));
  }
  if (!find()) await runScript(file);
  const packed = find();
  if (packed) return packed;
  throw new InputError(
    `${file} could not be loaded. If this page came as a zip, unpack all of ` +
      'it first. If it is on the web, check the connection.',
  );
}

function runScript(src: string): Promise<unknown> {
  return new Promise((resolve) => {
    const script = document.createElement('script');
    script.onload = script.onerror = resolve;
    script.src = src;
    document.head.append(script);
  });
}
