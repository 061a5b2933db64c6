// Runs in the game page, as part of the script that playScript() writes.

// The limits are for one turn of the page, such as a key press.
const mostSteps = 2_000_000;
const mostMilliseconds = 1000;
/** Items of new arrays and strings. At eight bytes each, this is 240 MB. */
const mostItems = 30_000_000;

let steps = 0;
let items = 0;
let startedAt = 0;
const counted = new WeakSet<object>();

/**
 * Throws when the student's code has kept the page busy for too long, or has
 * made too much. It goes on throwing until the page has had a turn, so
 * catching does not help. Otherwise it returns `made`, a call's result.
 */
export function step<Made>(place: string, made?: Made): Made | undefined {
  if (steps++ === 0) {
    startedAt = Date.now();
    setTimeout(() => (steps = items = 0));
  }
  items += newItemsIn(made);
  if (items > mostItems) {
    throw new Error(
      `${place}: this was filling the memory, so it was stopped. Is there a ` +
        'loop that never ends?',
    );
  }
  if (steps % 64 === 0 && Date.now() - startedAt > mostMilliseconds) {
    steps = mostSteps;
  }
  if (steps < mostSteps) return made;
  throw new Error(
    `${place}: this ran on and on, so it was stopped. Is there a loop that ` +
      'never ends, or a move that always returns true?',
  );
}

/** A large list counts once, however many calls return it. */
function newItemsIn(made: unknown): number {
  if (typeof made === 'string') return made.length;
  if (typeof made !== 'object' || made === null) return 0;
  const size = sizeOf(made);
  if (size < 100) return size;
  if (counted.has(made)) return 0;
  counted.add(made);
  return size;
}

function sizeOf(made: object): number {
  if (Array.isArray(made)) return made.length;
  if (made instanceof Map || made instanceof Set) return made.size;
  const isBytes = ArrayBuffer.isView(made) || made instanceof ArrayBuffer;
  return isBytes ? made.byteLength / 8 : 0;
}

let latestLine = 0;

/** Spread in after the last argument of each call, so it runs just before. */
export function calling(line: number): [] {
  latestLine = line;
  return [];
}

export function lineOfCall(): number {
  return latestLine;
}
