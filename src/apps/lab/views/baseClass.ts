import $ from 'jquery/slim';
import type { Lab } from '../Lab';
import { block, highlighted } from '../../shared/prose';

/** The library's source, opened at the class that the answer extends. */
export function baseClassPane(lab: Lab): JQuery {
  const { sources } = lab.course.library;
  const paths = Object.keys(sources).sort();
  const code = Object.values(lab.files()).join('\n');
  const first =
    likelyNames(code)
      .map((name) => paths.find((path) => path.endsWith(`/${name}.ts`)))
      .find((path) => path !== undefined) ?? paths[0];

  const choice = $('<select>').append(paths.map((p) => $('<option>').text(p)));
  const text = $('<div>');
  const draw = (): void => {
    const source = sources[String(choice.val())];
    text.empty().append(block(highlighted(source.trimEnd())));
  };
  choice.val(first).on('change', draw);
  draw();
  return $('<div class="prose">').append(
    $('<p>').append($('<label>').append('Read the source of ', choice)),
    text,
  );
}

function likelyNames(code: string): string[] {
  const namesIn = (pattern: RegExp): string[] =>
    [...code.matchAll(pattern)].map(([, name]) => name);
  // An answer that extends nothing yet may import the class that it will.
  return [
    ...namesIn(/\bclass \w+ extends (\w+)/g),
    ...namesIn(/^import \{ (\w+) \}/gm),
    'Tetrimino',
  ];
}
