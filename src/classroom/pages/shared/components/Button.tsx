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

/** The same for a form, which never leaves the page. */
export function Form({ onSubmit, ...others }: FormProps): JSX.Element {
  const submit = (event: Event): void => {
    event.preventDefault();
    attempt(onSubmit);
  };
  return <form {...others} onSubmit={submit} />;
}
