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
