import type { Place } from '../../../contract/Failure';
import type { Transpiled } from '../../checker/compiler/transpile';
import type { Files } from '../../checker/Course';
import type { GoalFailure } from '../StepVerdict';
import { pageEntry } from './fake/messages';
import type { ProjectOutline } from './fake/messages';
import { pageScript } from './markup';
import { modulesFrom } from './modulesFrom';
import { codeIn, specsOf } from './project';

/**
 * A project as JavaScript, ready for the sandbox. Type errors do not stop it,
 * and a file that cannot be read stops only what imports it, so that one
 * mistake costs only the goals that it touches.
 */
export class CompiledProject {
  /** The TypeScript, with the page's own script among it. */
  readonly files: Files;
  readonly modules = new Map<string, Transpiled>();
  readonly outline: ProjectOutline;

  constructor(given: Files) {
    const script = pageScript(given);
    const files = codeIn(given, 'src', 'spec');
    this.files = { ...files, [pageEntry]: 'code' in script ? script.code : '' };
    this.outline = {
      html: given['index.html'] ?? '',
      exports: {},
      faults: 'code' in script ? {} : { [pageEntry]: script },
      specs: {},
    };
    const specs = specsOf(files);
    for (const path of Object.keys(this.files)) {
      if (path.endsWith('.d.ts')) continue;
      const loaded = modulesFrom(path, this.files);
      if (specs.includes(path)) this.outline.specs[path] = [...loaded.keys()];
      const module = loaded.get(path);
      if (!module) continue;
      if (path.startsWith('src/')) this.noteExports(path, module.code);
      if (module.fault) this.outline.faults[path] = { message: module.fault };
      else this.modules.set(path, module);
    }
  }

  /** The sandbox never runs what waits for one. */
  get usesPromises(): boolean {
    const promise = /\basync\s*[\w(]|\bPromise\b|\.then\(/;
    return [...this.modules.values()].some(({ code }) => promise.test(code));
  }

  /** From now on, loading that file fails. False if it was not in use. */
  setAside({ file }: Place, failure: GoalFailure): boolean {
    const path = file === 'index.html' ? pageEntry : file;
    this.outline.faults[path] = failure;
    return this.modules.delete(path);
  }

  /** If two files export a name, the one that is named after it counts. */
  private noteExports(path: string, code: string): void {
    const { exports } = this.outline;
    for (const [, key, value] of code.matchAll(
      /\bexports\.(\w+) = (?=(\w*))/g,
    )) {
      const name = key === 'default' ? value : key;
      const isNew = !Object.hasOwn(exports, name);
      if (isNew || path.endsWith(`/${name}.ts`)) exports[name] = [path, key];
    }
  }
}
