import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { studentName } from '../../../coursework/names';
import { Form } from '../components/Button';

interface NameFormProps {
  action: string;
  name?: string;
  takesFocus?: boolean;
  onName(name: string): unknown;
}

export function NameForm(props: NameFormProps): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    if (props.takesFocus) input.current?.focus();
  }, []);
  const submit = (): unknown =>
    props.onName(studentName(input.current?.value ?? ''));
  return (
    <Form class="bar name-form" onSubmit={submit}>
      <label>
        Your full name
        <input
          ref={input}
          defaultValue={props.name}
          maxLength={100}
          autocomplete="off"
        />
      </label>
      <button class="primary">{props.action}</button>
    </Form>
  );
}
