import $ from 'jquery/slim';
import type { Files } from '../../../checker/Course';
import { button, paragraph } from '../../shared/controls';
import { block, explained, highlighted } from '../../shared/prose';
import type { Lab } from '../Lab';

/** The game's source: first the few files that the answer builds on. */
export function baseClassPane(lab: Lab): JQuery {
  const { sources } = lab.checker.course.library;
  const paths = Object.keys(sources)
    .filter((path) => !path.startsWith('src/contract/'))
    .sort();
  const near = likelyNames(lab.files())
    .flatMap((name) => paths.filter((path) => path.endsWith(`/${name}.ts`)))
    .slice(0, 4);
  const others = paths.filter((path) => !near.includes(path));

  const text = $('<div>');
  const buttons = near.map((path) =>
    button(path.replace(/.*\//, ''), () => draw(path)),
  );
  const list = $('<select aria-label="Other files">').append(
    '<option value="" disabled>Other files…</option>',
    others.map((path) =>
      $('<option>').val(path).text(path.replace('src/', '')),
    ),
  );
  function draw(path: string): void {
    buttons.forEach((each, index) =>
      each.attr('aria-pressed', String(near[index] === path)),
    );
    list.val(others.includes(path) ? path : '');
    text.empty().append(explained(block(highlighted(sources[path].trimEnd()))));
  }
  list.on('change', () => draw(String(list.val())));
  draw(near[0]);
  return $('<div class="prose">').append(
    paragraph('The game’s own code, which your class builds on.', 'hint'),
    $('<p class="tabs" translate="no">').append(buttons, list),
    text,
  );
}

function likelyNames(files: Files): string[] {
  const code = Object.values(files).join('\n');
  const namesIn = (pattern: RegExp): string[] =>
    [...code.matchAll(pattern)].map(([, name]) => name);
  // An answer that extends nothing yet may import the class that it will.
  const parents = [
    ...namesIn(/\bclass \w+ extends (\w+)/g),
    ...namesIn(/^import \{ (\w+) \}/gm),
  ];
  // With no other parent, T shows what a finished piece looks like.
  return [...new Set([...parents, 'Tetrimino', 'Square', 'Direction', 'T'])];
}
