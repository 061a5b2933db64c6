import type { JSX } from 'preact';
import { keyHtml } from '../../../coursework/pictures/pictureHtml';
import { Button } from '../../shared/components/Button';
import { Folded } from '../../shared/components/Folded';
import { Prose } from '../../shared/components/Prose';
import { focusSoon } from '../../shared/focus';
import { glossary } from '../../shared/glossary';
import type { LabScreen } from '../LabScreen';
import { SamplePiece } from './SamplePiece';
import text from './start.md';

/** A name in braces on a line of its own, or one example in three languages. */
const specialPart = /^(\{\w+\}|```ts\n[^]*?```python\n[^]*?```)$/m;

/** The way in, for a student who knows only a little Java or Python. */
export function StartPane({ screen }: { screen: LabScreen }): JSX.Element {
  function goOn(): void {
    screen.showPane('task');
    focusSoon('#side');
  }

  const inserts: Record<string, JSX.Element> = {
    '{piece}': <SamplePiece />,
    '{key}': <div dangerouslySetInnerHTML={{ __html: keyHtml('.1#|=X') }} />,
    '{diagram}': <FamilyDiagram />,
    '{words}': <Glossary />,
    '{onwards}': (
      <p>
        <Button class="primary" onClick={goOn}>
          Go to exercise {screen.lab.exercise.label}
        </Button>
      </p>
    ),
  };
  const parts = text.split(specialPart).map((part) => {
    const style = part.startsWith('```') ? 'languages' : undefined;
    return inserts[part] ?? <Prose text={part} class={style} />;
  });
  return <div class="prose start">{parts}</div>;
}

function FamilyDiagram(): JSX.Element {
  return (
    <figure class="family" translate={false}>
      <p>
        <b>Tetrimino</b>
        <code>s1 s2 s3 s4 direction</code>
        <code>fall() freeze() draw()</code>
      </p>
      <ul>
        {[...'IJLOSTZ', 'Yours'].map((name) => (
          <li>{name}</li>
        ))}
      </ul>
    </figure>
  );
}

function Glossary(): JSX.Element {
  const entries = [...glossary].map(([word, meaning]) => (
    <>
      <dt>
        <code translate={false}>{word}</code>
      </dt>
      <dd>{meaning}</dd>
    </>
  ));
  return (
    <Folded summary="The game’s words">
      <dl>{entries}</dl>
    </Folded>
  );
}
