import type { Files } from '../../checker/Course';
import { lineAt, lineNumberAt } from '../../checker/lines';
import type { GoalFailure } from '../StepVerdict';

/** What index.html says about the program. */
export interface PageScript {
  /** The whole `<script>` element. */
  element: string;
  /** The text of `pageEntry`, on the lines where index.html has it. */
  code: string;
  line: number;
  isInline: boolean;
}

const inTag = `(?:"[^"]*"|'[^']*'|[^"'>])*`;
/** A comment, or an element whose inside is not HTML, or any other tag. */
const token = new RegExp(
  `<!--[^]*?(?:-->|$)|<(script|style|title)\\b(${inTag})>([^]*?)(</\\1\\s*>|$)` +
    `|<[a-z](?:=\\s*"[^"]*"|=\\s*'[^']*'|[^>])*>`,
  'gi',
);

/** An import of one of the project's files, and not of a package. */
const ownImport = /(?:import\s*['"]|from\s*['"](?=\.))(.+?)['"]/;

/** Returns a fault, if a browser would never run the program. */
export function pageScript(files: Files): PageScript | GoalFailure {
  const html = files['index.html'];
  if (html === undefined) return { message: 'There is no index.html.' };
  const at = (offset: number, message: string): GoalFailure => ({
    message,
    place: { file: 'index.html', line: lineNumberAt(html, offset) },
  });
  if (!html.trim()) return at(0, 'It is empty.');
  let script: PageScript | undefined;

  for (const match of html.matchAll(token)) {
    const { 0: element, 1: tag, 2: attributes, 3: inside, index } = match;
    if (tag && !match[4]) {
      const again = html.indexOf(`<${tag}`, index + 1);
      const opened = `The <${tag}> of line ${lineNumberAt(html, index)}`;
      return at(
        again < 0 ? index : again,
        `${opened} needs a </${tag}> to end it.`,
      );
    }
    if (tag?.toLowerCase() !== 'script' || script) continue;

    const src = valueOf('src', attributes);
    const path = (src ?? ownImport.exec(inside)?.[1])?.replace(/^\.?\//, '');
    if (path === undefined) continue;
    const main = files[path] ?? (src ? undefined : files[`${path}.ts`]);
    if (main === undefined) return at(index, `There is no file ${path}.`);
    const type = valueOf('type', attributes)?.toLowerCase();
    const imports = !src || /^\s*(import|export)\b/m.test(main);
    if (type !== 'module' && (type !== undefined || imports)) {
      return at(index, 'A script that imports needs type="module".');
    }
    const above = '\n'.repeat(lineAt(html, index));
    const code = above + (src ? `import './${path}';` : inside);
    script = { element, code, line: lineNumberAt(html, index), isInline: !src };
  }
  const offset = html.search(/script|main\.ts|<\/body|$/);
  return (
    script ??
    at(
      offset,
      'The page does not load src/main.ts. If the script is ' +
        'there, look for a lost quote, < or > in it or above it.',
    )
  );
}

/** The `src` of each script that has one. */
export function scriptSources(html: string): string[] {
  return [...html.matchAll(token)]
    .filter(([, tag]) => tag?.toLowerCase() === 'script')
    .flatMap(([, , attributes]) => valueOf('src', attributes) ?? []);
}

function valueOf(name: string, attributes: string): string | undefined {
  const all = /([^\s=]+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|(\S*)))?/g;
  const found = [...attributes.matchAll(all)].find(
    ([, key]) => key.toLowerCase() === name,
  );
  return found && (found[2] ?? found[3] ?? found[4] ?? '');
}
