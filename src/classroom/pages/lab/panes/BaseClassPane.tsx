import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Files } from '../../../checker/Course';
import { Button } from '../../shared/components/Button';
import { CodeBlock } from '../../shared/components/Prose';
import type { LabScreen } from '../LabScreen';

/** The game's source: first the few files that the answer builds on. */
export function BaseClassPane({ screen }: { screen: LabScreen }): JSX.Element {
  const { lab } = screen;
  const { sources } = lab.checker.course.library;
  const paths = Object.keys(sources)
    .filter((path) => !path.startsWith('src/contract/'))
    .sort();
  const near = likelyNames(lab.files)
    .flatMap((name) => paths.filter((path) => path.endsWith(`/${name}.ts`)))
    .slice(0, 4);
  const others = paths.filter((path) => !near.includes(path));
  const [shown, setShown] = useState(near[0]);

  return (
    <div class="prose">
      <p class="hint">The game’s own code, which your class builds on.</p>
      <p class="tabs" translate={false}>
        {near.map((path) => (
          <Button aria-pressed={path === shown} onClick={() => setShown(path)}>
            {path.replace(/.*\//, '')}
          </Button>
        ))}
        <select
          aria-label="Other files"
          value={others.includes(shown) ? shown : ''}
          onChange={({ currentTarget }) => setShown(currentTarget.value)}
        >
          <option value="" disabled>
            Other files…
          </option>
          {others.map((path) => (
            <option value={path}>{path.replace('src/', '')}</option>
          ))}
        </select>
      </p>
      <CodeBlock code={sources[shown]} isExplained />
    </div>
  );
}

function likelyNames(files: Files): string[] {
  const code = Object.values(files).join('\n');
  const namesIn = (pattern: RegExp): string[] =>
    [...code.matchAll(pattern)].map(([, name]) => name);
  // An answer that extends nothing yet may import the class that it will.
  const parents = [
    ...namesIn(/\bclass \w+ (?:extends|implements) (\w+)/g),
    ...namesIn(/\b(Randomizer|BagRandomizer)\b/g),
    ...namesIn(/^import \{ (\w+) \}/gm),
  ];
  // With no other parent, T shows what a finished piece looks like.
  return [...new Set([...parents, 'Tetrimino', 'Square', 'Direction', 'T'])];
}
