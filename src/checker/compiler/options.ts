/** The checker's settings, as in a tsconfig.json, for an editor to share. */
export const compilerOptions = {
  target: 'es2022',
  module: 'commonjs',
  moduleResolution: 'bundler',
  moduleDetection: 'force',
  strict: true,
  noImplicitOverride: true,
  skipLibCheck: true,
  types: [],
};

export const consoleTypes = `/** What you print is shown with the verdict. */
declare const console: {
  log(...values: unknown[]): void;
  info(...values: unknown[]): void;
  warn(...values: unknown[]): void;
  error(...values: unknown[]): void;
  debug(...values: unknown[]): void;
};
`;
