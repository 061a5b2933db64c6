/** Touching the page is slow, so `show` is called only with new values. */
export function whenChanged<Value>(
  show: (value: Value) => void,
): (value: Value) => void {
  let shown: Value | undefined;
  return (value) => {
    if (value !== shown) show((shown = value));
  };
}
