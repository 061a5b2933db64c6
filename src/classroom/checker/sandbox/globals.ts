// Runs inside the sandbox: what browsers and Node offer for printing and for
// plain data, which is not part of JavaScript itself.
import { show } from './show';

export { default as structuredClone } from '@ungap/structured-clone';

type Method = (...values: unknown[]) => void;

/** `print` works a text out only if there is still room for it. */
export function consoleFor(
  print: (text: () => string) => void,
): Record<string, Method> {
  const counts = new Map<unknown, number>();
  const log: Method = (...values) => print(() => format(values));
  const time: Method = (label = 'default') => log(`${label}: (no clock here)`);
  const nothing: Method = () => {};
  const each = (names: string, method: Method): Record<string, Method> =>
    Object.fromEntries(names.split(' ').map((name) => [name, method]));
  return {
    ...each('log info warn error debug trace dir dirxml table', log),
    ...each('group groupCollapsed', log),
    ...each('timeLog timeEnd', time),
    ...each('groupEnd time timeStamp clear', nothing),
    assert(isTrue, ...values) {
      if (!isTrue)
        log(`Assertion failed${values.length ? ':' : ''}`, format(values));
    },
    count(label = 'default') {
      counts.set(label, (counts.get(label) ?? 0) + 1);
      log(`${label}: ${counts.get(label)}`);
    },
    countReset: (label = 'default') => counts.delete(label),
  };
}

function format([...values]: unknown[]): string {
  if (typeof values[0] === 'string' && values.length > 1) {
    values[0] = values[0].replace(/%[sdifoOc]/g, (mark) => {
      if (values.length === 1) return mark;
      const [value] = values.splice(1, 1);
      return mark === '%c' ? '' : show(value);
    });
  }
  return values
    .map((value) => show(value))
    .join(' ')
    .trimEnd();
}
