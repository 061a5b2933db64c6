import type { ComponentChildren, JSX } from 'preact';
import { Emitter } from '../../../../ui/Emitter';
import { problems } from './attempt';
import { Button } from './Button';
import { isDialogOpen } from './Dialog';
import { useEmitter } from './hooks';

const messages = new Set<string>();
const changed = new Emitter();

/** Shows a message at the top of the page until it is dismissed. */
export function showNotice(message: string): void {
  messages.add(message);
  changed.emit();
}

problems.on((message) => {
  if (!isDialogOpen()) showNotice(message);
});

/** A page has one. Its children are notices that last while their cause does. */
export function Notices(props: { children?: ComponentChildren }): JSX.Element {
  useEmitter(changed);
  const dismiss = (message: string): void => {
    messages.delete(message);
    changed.emit();
  };
  return (
    <div id="notices" role="alert">
      {props.children}
      {[...messages].map((message) => (
        <p key={message}>
          <span>{message}</span>
          <Button onClick={() => dismiss(message)}>Dismiss</Button>
        </p>
      ))}
    </div>
  );
}
