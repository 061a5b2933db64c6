import $ from 'jquery/slim';
import type { Lab } from '../Lab';
import { block, highlighted } from './prose';

/** The library's source, opened at the class that the answer extends. */
export function baseClassPane(lab: Lab): JQuery {
  const { sources } = lab.course.library;
  const paths = Object.keys(sources).sort();
  const code = Object.values(lab.files()).join('\n');
  const parents = [...code.matchAll(/\bclass \w+ extends (\w+)/g)];
  const [first] = [...parents.map(([, name]) => name), 'Tetrimino'].flatMap(
    (name) => paths.filter((path) => path.endsWith(`/${name}.ts`)),
  );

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
