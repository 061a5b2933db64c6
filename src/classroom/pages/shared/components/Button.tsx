import type { ButtonHTMLAttributes, FormHTMLAttributes, JSX } from 'preact';
import { attempt } from './attempt';

type ButtonProps = Omit<ButtonHTMLAttributes, 'onClick'> & {
  onClick: () => unknown;
};

/** If its action throws or rejects, the user is told why. */
export function Button({ onClick, ...others }: ButtonProps): JSX.Element {
  return <button type="button" {...others} onClick={() => attempt(onClick)} />;
}

type FormProps = Omit<FormHTMLAttributes, 'onSubmit'> & {
  onSubmit: () => unknown;
};

/**
 * The same for a form. Enter clicks its button, and that click is the event
 * to wait for: in a site's sandboxed frame, a form never gets `submit`.
 */
export function Form({ onSubmit, ...others }: FormProps): JSX.Element {
  const submit = (event: Event): void => {
    event.preventDefault();
    const form = event.currentTarget as HTMLFormElement;
    if (form.reportValidity()) attempt(onSubmit);
  };
  const click = (event: Event): void => {
    const button = (event.target as Element).closest('button');
    if (button?.type === 'submit') submit(event);
  };
  return <form {...others} onClick={click} onSubmit={submit} />;
}
