// The goals of the tools: settings, types, tests and the page's script.
import { pageScript, scriptSources } from '../../judge/markup';
import { codeIn } from '../../judge/project';
import type { SourceChecks } from './ProjectSource';
import { settingsFault } from './settings';

export const setupChecks: SourceChecks = {
  'package-json': ({ files }) => settingsFault('package.json', files),

  'no-type-errors'({ files, typeErrors: [error] }) {
    if (error) {
      const { file, line, code, message } = error;
      return { message: `error TS${code}: ${message}`, place: { file, line } };
    }
    const hasCode = Object.values(codeIn(files, 'src')).join('').trim() !== '';
    if (!hasCode) return { message: 'There is no code in src to check yet.' };
    return settingsFault('tsconfig.json', files);
  },

  'tests-pass'({ files, tests }) {
    if (!tests) return { message: 'There is no test in spec yet.' };
    if (tests.failures.length === 0) {
      return settingsFault('jest.config.js', files);
    }
    const { name, message, place } = tests.failures[0];
    return { message: `● ${name}\n${message}`, place };
  },

  'tests-any-frozen'({ files }) {
    const file = 'spec/frozen.spec.ts';
    if (!(file in files)) return;
    return { message: `${file} is still there.`, place: { file, line: 1 } };
  },

  'script-inside-page'({ files }) {
    const script = pageScript(files);
    if (!('code' in script)) return script;
    if (script.isInline) return;
    const message = 'This script has a src, and no import inside it.';
    return { message, place: { file: 'index.html', line: script.line } };
  },

  'no-other-script'({ files }) {
    const script = pageScript(files);
    if (!('code' in script)) return script;
    const [other] = scriptSources(files['index.html']);
    return other
      ? { message: `A script still has src="${other}".` }
      : undefined;
  },
};
