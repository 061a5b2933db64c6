/** Throws unless they are equal. They may be numbers, texts or lists of those. */
export function expectEqual<Value>(actual: Value, expected: Value): void {
  const [got, wanted] = [JSON.stringify(actual), JSON.stringify(expected)];
  if (got !== wanted) throw new Error(`Expected ${wanted}, but got ${got}.`);
}
