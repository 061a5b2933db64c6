import type { Files } from '../../checker/Course';
import { guardName } from '../../checker/play/guards';
import { inlineScript } from '../../checker/play/inlineScript';
import { entry, pageScript } from './markup';
import { modulesFrom } from './modulesFrom';

/** The name under which the kit's guest script keeps its exports. */
export const guestName = '$fallingClassesProject';

/** The reader's page with the whole game inside, or why there can be none. */
export type BuiltPage = { html: string } | { fault: string };

/** As with Parcel, a type error does not stop it. Its loops are guarded. */
export function gamePage(files: Files, guest: string, query = ''): BuiltPage {
  const script = pageScript(files);
  if (typeof script === 'string') return { fault: script };
  const modules = modulesFrom(entry, { ...files, [entry]: script.code }, true);
  const fault = [...modules.values()].find((module) => module.fault)?.fault;
  if (fault) return { fault: fault.replace(entry, 'index.html') };

  // A frame has no address that a query could be added to.
  const withQuery = (code: string): string =>
    query ? code.replace(/(\w+\.)?location\.search/g, `'${query}'`) : code;
  const table = [...modules].map(
    ([path, { code }]) => `[${JSON.stringify(path)}, ${withQuery(code)}]`,
  );
  const program = `${guest}
const ${guardName} = ${guestName}.step;
${guestName}.link(new Map([${table.join(',\n')}]))('${entry}');`;
  const element = `<script type="module">${inlineScript(program)}</script>`;
  return { html: files['index.html'].replace(script.element, () => element) };
}
