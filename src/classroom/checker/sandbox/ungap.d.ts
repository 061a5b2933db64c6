/** The package has no types of its own. */
declare module '@ungap/structured-clone' {
  export default function structuredClone<Value>(value: Value): Value;
}
