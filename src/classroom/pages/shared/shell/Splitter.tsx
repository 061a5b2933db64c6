import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';

const steps: Record<string, number> = {
  ArrowLeft: -5,
  ArrowUp: -5,
  ArrowRight: 5,
  ArrowDown: 5,
};

interface SplitterProps {
  between: 'columns' | 'rows';
  label: string;
  /** Its place in its parent, such as `40%`. Undefined puts it back. */
  onMove(share?: string): void;
}

/** A bar to drag, or to move by the arrow keys. A narrow screen has none. */
export function Splitter({
  between,
  label,
  onMove,
}: SplitterProps): JSX.Element {
  const bar = useRef<HTMLDivElement>(null);
  const [announced, setAnnounced] = useState(50);
  const isRows = between === 'rows';

  function shareAt(point?: { x: number; y: number }): number {
    const box = bar.current?.parentElement?.getBoundingClientRect();
    if (!point || !box) return announced;
    const { left, top, width, height } = box;
    return 100 * (isRows ? (point.y - top) / height : (point.x - left) / width);
  }
  const present = (): number => shareAt(bar.current?.getBoundingClientRect());

  function move(wanted: number): void {
    const share = Math.max(15, Math.min(wanted, 85));
    setAnnounced(share);
    onMove(`${share}%`);
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (!(event.key in steps) || event.altKey) return;
    event.preventDefault();
    move(present() + steps[event.key]);
  }

  return (
    <div
      ref={bar}
      class="splitter"
      role="separator"
      tabIndex={0}
      aria-label={label}
      aria-orientation={isRows ? 'horizontal' : 'vertical'}
      aria-valuenow={Math.round(announced)}
      onFocus={() => setAnnounced(present())}
      onPointerDown={({ pointerId }) =>
        bar.current?.setPointerCapture(pointerId)
      }
      onPointerMove={(event) => {
        if (bar.current?.hasPointerCapture(event.pointerId))
          move(shareAt(event));
      }}
      onDblClick={() => onMove()}
      onKeyDown={onKeyDown}
    />
  );
}
