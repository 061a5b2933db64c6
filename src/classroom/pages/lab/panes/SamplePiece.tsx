import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { SampleWell } from '../../../../ui/SampleWell';
import { Button } from '../../shared/components/Button';
import { Picture } from '../../shared/components/Prose';

const moves = [
  { label: '←', key: 'ArrowLeft', method: 'checkAndMoveToLeft' },
  { label: '→', key: 'ArrowRight', method: 'checkAndMoveToRight' },
  { label: '↓', key: 'ArrowDown', method: 'checkAndMoveDown' },
  { label: 'Turn', key: 'ArrowUp', method: 'checkAndRotate' },
] as const;

const construction = 'piece = new T(board)\n';

/** A real piece to move and turn, with the call that each move makes. */
export function SamplePiece(): JSX.Element {
  const [sample] = useState(() => new SampleWell());
  // An object, so that the same call twice still draws twice.
  const [last, setLast] = useState({ call: construction });
  const { s1, direction } = sample.piece;

  function make({ method }: (typeof moves)[number]): void {
    setLast({ call: `piece.${method}()\nreturned ${sample.piece[method]()}` });
  }

  function restart(): void {
    sample.restart();
    setLast({ call: construction });
  }

  function onKeyDown(event: KeyboardEvent): void {
    const move = moves.find(({ key }) => key === event.key);
    if (!move || event.altKey) return;
    event.preventDefault();
    make(move);
  }

  return (
    <div
      id="sample"
      role="group"
      aria-label="A piece to move and turn"
      tabIndex={0}
      onKeyDown={onKeyDown}
    >
      <Picture panels={[{ title: '', rows: sample.rows() }]} hasKey={false} />
      <div class="stack">
        <p class="buttons">
          {moves.map((move) => (
            <Button onClick={() => make(move)}>{move.label}</Button>
          ))}
          <Button onClick={restart}>New piece</Button>
        </p>
        <pre role="status" translate={false}>
          {`${last.call}\n\ndirection is '${direction}'\n`}
          {`s1 is at [${s1.hPosition}, ${s1.vPosition}]`}
        </pre>
      </div>
    </div>
  );
}
