import type { Files } from '../../checker/Course';
import { guardName } from '../../checker/play/guards';
import { inlineScript } from '../../checker/play/inlineScript';
import { failureLine } from '../stepVerdictText';
import { pageEntry } from './fake/messages';
import { pageScript } from './markup';
import { modulesFrom } from './modulesFrom';

/** The name under which the kit's page script keeps its exports. */
export const pageScriptName = '$fallingClassesProject';

/** The reader's page with the whole game inside, or why there can be none. */
export type BuiltPage = { html: string } | { fault: string };

/** As with Parcel, a type error does not stop it. Its loops are guarded. */
export function gamePage(files: Files, runtime: string, query = ''): BuiltPage {
  const script = pageScript(files);
  if (!('code' in script)) return { fault: failureLine(script) };
  const modules = modulesFrom(
    pageEntry,
    { ...files, [pageEntry]: script.code },
    true,
  );
  const fault = [...modules.values()].find((module) => module.fault)?.fault;
  if (fault) return { fault: fault.replace(pageEntry, 'index.html') };

  // A frame has no address that a query could be added to.
  const withQuery = (code: string): string =>
    query ? code.replace(/(\w+\.)?location\.search/g, `'${query}'`) : code;
  const table = [...modules].map(
    ([path, { code }]) => `[${JSON.stringify(path)}, ${withQuery(code)}]`,
  );
  const program = `${runtime}
const ${guardName} = ${pageScriptName}.step;
${pageScriptName}.link(new Map([${table.join(',\n')}]))('${pageEntry}');`;
  const element = `<script type="module">${inlineScript(program)}</script>`;
  return { html: files['index.html'].replace(script.element, () => element) };
}
