// Runs inside the sandbox: what browsers and Node offer for printing and for
// plain data, which is not part of JavaScript itself.
import { show } from './show';

export { default as structuredClone } from '@ungap/structured-clone';

type Method = (...values: unknown[]) => void;

/** `print` works a text out only if there is still room for it. */
export function consoleFor(
  print: (text: () => string) => void,
): Record<string, Method> {
  let indent = '';
  const counts = new Map<unknown, number>();
  const say = (text: () => string): void =>
    print(() => (indent ? text().replace(/^/gm, indent) : text()));
  const log: Method = (...values) => say(() => format(values));
  const group: Method = (...values) => {
    if (values.length > 0) log(...values);
    indent += '  ';
  };
  const time: Method = (label = 'default') => log(`${label}: (no clock here)`);
  const nothing: Method = () => {};
  const each = (names: string, method: Method): Record<string, Method> =>
    Object.fromEntries(names.split(' ').map((name) => [name, method]));
  return {
    ...each('log info warn error debug dirxml', log),
    ...each('group groupCollapsed', group),
    ...each('timeLog timeEnd', time),
    ...each('time timeStamp clear profile profileEnd', nothing),
    groupEnd: () => (indent = indent.slice(2)),
    dir: (value) => say(() => show(value, 0)),
    trace: (...values) => log('Trace:', format(values)),
    table: (rows) => say(() => table(rows)),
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

function table(data: unknown): string {
  if (Object(data) !== data) return show(data);
  const rows = Object.entries(data as object).map(([index, row]) => ({
    '(index)': index,
    ...(Object(row) === row ? row : { Values: row }),
  }));
  const keys = [...new Set(['(index)', ...rows.flatMap(Object.keys)])];
  const columns = keys.map((key) => {
    const cells = [
      key,
      ...rows.map((row) => (key in row ? show(row[key]) : '')),
    ];
    const width = Math.max(...cells.map(({ length }) => length));
    return cells.map((cell) => cell.padEnd(width));
  });
  return columns[0]
    .map((_, line) =>
      columns
        .map((cells) => cells[line])
        .join('  ')
        .trimEnd(),
    )
    .join('\n');
}
