/** The checker's settings, as in a tsconfig.json, for an editor to share. */
export const compilerOptions = {
  target: 'es2022',
  module: 'commonjs',
  moduleResolution: 'bundler',
  moduleDetection: 'force',
  allowImportingTsExtensions: true,
  strict: true,
  noImplicitOverride: true,
  skipLibCheck: true,
  types: [],
};

/** The standard types, in names that an editor's TypeScript 5 knows too. */
export const standardLibs = ['es2024', 'esnext.collection'];

export const consoleTypes = `/** What you print is shown with the verdict. */
declare const console: {
  log(...values: unknown[]): void;
  info(...values: unknown[]): void;
  warn(...values: unknown[]): void;
  error(...values: unknown[]): void;
  debug(...values: unknown[]): void;
  trace(...values: unknown[]): void;
  dir(value?: unknown, options?: object): void;
  dirxml(...values: unknown[]): void;
  table(rows?: unknown, columns?: readonly string[]): void;
  assert(condition?: unknown, ...values: unknown[]): void;
  group(...values: unknown[]): void;
  groupCollapsed(...values: unknown[]): void;
  groupEnd(): void;
  count(label?: string): void;
  countReset(label?: string): void;
  time(label?: string): void;
  timeLog(label?: string, ...values: unknown[]): void;
  timeEnd(label?: string): void;
  timeStamp(label?: string): void;
  clear(): void;
};

/** A deep copy of plain data. */
declare function structuredClone<Value>(value: Value): Value;
`;
