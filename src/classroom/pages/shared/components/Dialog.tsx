import { render } from 'preact';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { problems } from './attempt';
import { Button } from './Button';

let holder: HTMLElement | undefined;

/** Shows a `Dialog`, or a component that draws one, in place of any other. */
export function openDialog(dialog: JSX.Element): void {
  closeDialog();
  holder ??= document.body.appendChild(document.createElement('div'));
  render(dialog, holder);
}

export function closeDialog(): void {
  if (!holder) return;
  // Closing it first gives the focus back to where it came from.
  holder.querySelector('dialog')?.close();
  render(null, holder);
}

export function isDialogOpen(): boolean {
  return Boolean(holder?.querySelector('dialog[open]'));
}

interface DialogProps {
  title: string;
  children?: ComponentChildren;
  /** They stand after the one that closes it. */
  buttons?: ComponentChildren;
  closeLabel?: string;
  class?: string;
}

/** Escape closes it too. While it is open, a failed action says why in it. */
export function Dialog(props: DialogProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const [problem, setProblem] = useState('');
  useLayoutEffect(() => {
    dialog.current?.showModal();
    return problems.on(setProblem);
  }, []);
  const forgetProblem = (): void => setProblem('');
  return (
    <dialog
      id="dialog"
      class={props.class}
      aria-labelledby="dialog-title"
      ref={dialog}
      onCancel={closeDialog}
      onClickCapture={forgetProblem}
      onSubmitCapture={forgetProblem}
    >
      <h2 id="dialog-title">{props.title}</h2>
      <div id="dialog-body">{props.children}</div>
      <p id="dialog-problem" class="bad" role="alert">
        {problem}
      </p>
      <div id="dialog-foot" class="buttons">
        <Button onClick={closeDialog}>{props.closeLabel ?? 'Close'}</Button>
        {props.buttons}
      </div>
    </dialog>
  );
}
