/** Enough for any design. A huge table of data is not searched to its end. */
const mostObjects = 500;

/** An object, all that its fields and lists hold, all that those hold… */
export function heldObjects(root: object): object[] {
  const found = new Set([root]);
  for (const object of found) {
    const isCollection = object instanceof Map || object instanceof Set;
    const values = isCollection ? object.values() : Object.values(object);
    for (const value of values) {
      if (found.size === mostObjects) return [...found];
      if (typeof value === 'object' && value !== null) found.add(value);
    }
  }
  return [...found];
}
