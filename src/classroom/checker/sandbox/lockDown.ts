// Runs inside the sandbox, before any student's code. The answer and the
// checks share one world, so all that they share is frozen.

// Newer than the types that this project is compiled with.
declare const Iterator: {
  from(source: object): { drop(count: number): object };
};

/** Takes away what would let an answer read the checks or the clock. */
function removePowers(): void {
  const refuse = (what: string) =>
    function (): never {
      throw new Error(`${what} is not available in an exercise.`);
    };
  const kinds = [
    () => {},
    async () => {},
    function* () {},
    async function* () {},
  ];
  const noCompiling = refuse('Making code from a string');
  noCompiling.prototype = Function.prototype;
  for (const kind of kinds) {
    Object.defineProperty(Object.getPrototypeOf(kind), 'constructor', {
      value: noCompiling,
    });
  }
  Function.prototype.toString = function (this: () => void) {
    return `function ${this.name}() { [hidden] }`;
  };
  const noClock = refuse('The clock');
  Object.assign(globalThis, {
    eval: noCompiling,
    Function: noCompiling,
    Date: Object.assign(noClock, { now: noClock }),
  });
}

/**
 * A frozen prototype would also forbid `error.name = …` or `piece.fall = …`
 * on an object of the student's own. A setter lets those through.
 */
function allowOverriding(prototype: object): void {
  for (const key of Object.getOwnPropertyNames(prototype)) {
    const found = Object.getOwnPropertyDescriptor(prototype, key);
    if (!found?.writable || !found.configurable) continue;
    const { value } = found;
    freezeDeeply(value);
    Object.defineProperty(prototype, key, {
      get: () => value,
      set(this: object, own: unknown) {
        if (Object.isFrozen(this)) {
          throw new TypeError(`${key} is not yours, and cannot be replaced.`);
        }
        Object.defineProperty(this, key, {
          value: own,
          writable: true,
          enumerable: true,
          configurable: true,
        });
      },
    });
  }
}

const overridable = new Set<unknown>();
const seen = new WeakSet<object>();

/** Freezes the value and all that can be reached from it. */
export function freezeDeeply(value: unknown): void {
  if (Object(value) !== value) return;
  const object = value as object;
  if (seen.has(object)) return;
  seen.add(object);
  if (overridable.has(object)) allowOverriding(object);
  Object.freeze(object);
  freezeDeeply(Object.getPrototypeOf(object));
  for (const key of Reflect.ownKeys(object)) {
    const found = Object.getOwnPropertyDescriptor(object, key);
    for (const part of [found?.value, found?.get, found?.set]) {
      freezeDeeply(part);
    }
  }
}

export function lockDown(library: object): void {
  removePowers();
  for (const type of [
    Object,
    Error,
    RangeError,
    TypeError,
    ...Object.values(library),
  ]) {
    overridable.add(type.prototype);
  }
  // No global leads to the prototypes of these.
  const hidden = [
    [][Symbol.iterator](),
    ''[Symbol.iterator](),
    ''.matchAll(/./g),
    new Map().keys(),
    new Set().keys(),
    Iterator.from({ next() {} }),
    Iterator.from([]).drop(0),
    async () => {},
    function* () {},
    async function* () {},
  ];
  freezeDeeply([globalThis, library, hidden]);
}
