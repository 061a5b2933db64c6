const deepest = 2;
const mostItems = 20;

/** A value much as Node's console.log would show it. */
export function show(value: unknown, depth = 0): string {
  if (typeof value === 'string') return depth === 0 ? value : `'${value}'`;
  if (typeof value === 'function') return `[${value.name || 'function'}]`;
  if (typeof value !== 'object' || value === null) return String(value);
  if (value instanceof Error) return String(value);

  const type = value.constructor?.name ?? 'Object';
  if (depth >= deepest + (Array.isArray(value) ? 1 : 0)) return `[${type}]`;
  const inner = (item: unknown): string => show(item, depth + 1);
  const list = <T>(items: T[], showItem: (item: T) => string): string => {
    const shown = items.slice(0, mostItems).map(showItem);
    return [...shown, ...(items.length > mostItems ? ['…'] : [])].join(', ');
  };
  if (Array.isArray(value)) return `[${list(value, inner)}]`;
  if (value instanceof Set || value instanceof Map) {
    return `${type} { ${list<unknown>([...value], inner)} }`;
  }
  const fields = list(Object.entries(value), ([k, v]) => `${k}: ${inner(v)}`);
  return `${type === 'Object' ? '' : `${type} `}{ ${fields} }`;
}
