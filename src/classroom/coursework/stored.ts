import * as v from 'valibot';
import { InputError } from './InputError';

/** Something was stored by a later release. It must not be written over. */
export class NewerFormat extends InputError {
  constructor(what: string) {
    super(
      `${what} was saved by a newer version of Falling Classes. ` +
        'Open it with that version.',
    );
  }
}

/** `what` begins a sentence: "This marking". */
export function refuseNewer(
  what: string,
  format: unknown,
  newestKnown: number,
): void {
  if (typeof format === 'number' && format > newestKnown) {
    throw new NewerFormat(what);
  }
}

/** Stored data in its declared shape, or an InputError that says where not. */
export function readShape<Shape extends v.GenericSchema>(
  what: string,
  shape: Shape,
  data: unknown,
): v.InferOutput<Shape> {
  const result = v.safeParse(shape, data);
  if (result.success) return result.output;
  const path = v.getDotPath(result.issues[0]);
  const where = path ? `: its "${path}" cannot be read` : '';
  throw new InputError(`${what} is damaged${where}.`);
}

/** Undefined if the text is not JSON, which `readShape` then calls damaged. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** As a file holds it. */
export function jsonText(value: unknown): string {
  return `${JSON.stringify(value, null, 2)}\n`;
}
