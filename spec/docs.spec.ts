import MarkdownIt from 'markdown-it';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { root } from '../src/classroom/build/root';

const parse = (file) =>
  new MarkdownIt({ html: true }).parse(readFileSync(file, 'utf8'), {});

/** The anchors that GitHub gives to a page's headings. */
function anchors(file) {
  return parse(file)
    .filter((_, index, all) => all[index - 1]?.type === 'heading_open')
    .map(({ content }) =>
      content
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    );
}

const docs = readdirSync(join(root, 'docs'), { recursive: true })
  .map((name) => `docs/${name}`)
  .filter((name) => name.endsWith('.md'));

it.each(['README.md', 'TUTORIAL.md', ...docs])(
  '%s has no dead link',
  (page) => {
    const file = join(root, page);
    const dead = parse(file)
      .flatMap((token) => token.children ?? [])
      .map((token) =>
        String(token.attrGet('href') ?? token.attrGet('src') ?? ''),
      )
      .filter((link) => link !== '' && !link.startsWith('http'))
      .filter((link) => {
        const [path, anchor] = link.split('#');
        const target = path ? join(dirname(file), path) : file;
        return (
          !existsSync(target) || (anchor && !anchors(target).includes(anchor))
        );
      });
    expect(dead).toEqual([]);
  },
);
