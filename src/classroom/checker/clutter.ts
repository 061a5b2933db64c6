const clutter =
  /^(\.(?!\.$).*|node_modules|__MACOSX|Thumbs\.db|desktop\.ini)$/is;

/** Is this the name of something hidden, or that a system or tool leaves? */
export function isClutter(name: string): boolean {
  return clutter.test(name);
}

/** The same for any part of a path with forward slashes. */
export function hasClutter(path: string): boolean {
  return path.split('/').some(isClutter);
}
