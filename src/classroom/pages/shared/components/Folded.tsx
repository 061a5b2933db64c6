import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';

interface FoldedProps {
  summary: ComponentChildren;
  children: ComponentChildren;
  startsOpen?: boolean;
  class?: string;
}

/** Details that are drawn only when they are unfolded. */
export function Folded(props: FoldedProps): JSX.Element {
  const [isOpen, setOpen] = useState(Boolean(props.startsOpen));
  return (
    <details
      class={props.class}
      open={isOpen}
      onToggle={({ currentTarget }) => setOpen(currentTarget.open)}
    >
      <summary>{props.summary}</summary>
      {isOpen && props.children}
    </details>
  );
}
