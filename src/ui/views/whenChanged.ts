/** Touching the page is slow, so `show` hears only of values that are new. */
export function whenChanged<Value>(
  show: (value: Value) => void,
): (value: Value) => void {
  let shown: Value | undefined;
  return (value) => {
    if (value !== shown) show((shown = value));
  };
}
