import { Board } from '../../board/Board';
import { refill } from './rows';

/** How one object was: what it held, and a way to put that back. */
type State = [contents: unknown[], restore: () => void];

/**
 * Remembers an object and all that it leads to, to put them back in place.
 * It knows no piece's fields by name, so it serves a student's class too.
 */
export class Memento {
  private readonly states = new Map<object, State>();

  constructor(root: object) {
    const waiting: unknown[] = [root];
    for (const value of waiting) {
      if (!isObject(value) || this.states.has(value)) continue;
      const state = stateOf(value);
      this.states.set(value, state);
      // Its class may have static fields, and so may the class above that.
      const isClass = typeof value === 'function';
      waiting.push(isClass ? Object.getPrototypeOf(value) : value.constructor);
      for (const content of state[0]) waiting.push(content);
    }
  }

  hasChanged(): boolean {
    return [...this.states].some(([object, [was]]) => {
      const [now] = stateOf(object);
      const differs = now.some((value, index) => !Object.is(value, was[index]));
      return differs || now.length !== was.length;
    });
  }

  restore(): void {
    for (const [, restore] of this.states.values()) restore();
  }
}

function isObject(value: unknown): value is object {
  return Object(value) === value && value !== globalThis;
}

function stateOf(object: object): State {
  if (object instanceof Board) {
    const cells = object.fixedCells();
    return [[JSON.stringify(cells)], () => refill(object, cells)];
  }
  if (object instanceof Map || object instanceof Set) {
    const entries = [...object.entries()];
    const restore = (): void => {
      object.clear();
      for (const [key, value] of entries) {
        if (object instanceof Map) object.set(key, value);
        else object.add(value);
      }
    };
    return [entries.flat(), restore];
  }
  const fields = Object.entries(object);
  const length = Array.isArray(object) ? object.length : undefined;
  const restore = (): void => {
    const isNew = (name: string): boolean => !fields.some(([n]) => n === name);
    for (const name of Object.keys(object).filter(isNew)) {
      Reflect.deleteProperty(object, name);
    }
    for (const [name, value] of fields) Reflect.set(object, name, value);
    if (length !== undefined) Reflect.set(object, 'length', length);
  };
  return [fields.flat(), restore];
}
