/** Throws unless they are equal. Lists and objects go by what is in them. */
export function expectEqual<Value>(actual: Value, expected: Value): void {
  const got = asText(actual);
  const wanted = asText(expected);
  if (got !== wanted) throw new Error(`Expected ${wanted}, but got ${got}.`);
}

/** A class is shown by its name. */
function asText(value: unknown): string {
  return JSON.stringify(value, (_, part) =>
    typeof part === 'function' ? part.name : part,
  );
}
