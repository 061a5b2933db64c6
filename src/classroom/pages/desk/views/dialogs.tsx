import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { Button, Form } from '../../shared/components/Button';
import {
  closeDialog,
  Dialog,
  openDialog,
} from '../../shared/components/Dialog';
import { TextBox } from './controls';

interface TextQuestion {
  title: string;
  advice?: string;
  value?: string;
  /** With these it takes several lines. */
  rows?: number;
  /** It throws an InputError to refuse the text, and the dialog stays. */
  onText(text: string): void;
}

export function askText(question: TextQuestion): void {
  openDialog(<TextDialog {...question} />);
}

function TextDialog(question: TextQuestion): JSX.Element {
  const { title, advice, value = '', rows, onText } = question;
  const [text, setText] = useState(value);
  const accept = (): void => {
    onText(text.trim());
    closeDialog();
  };
  return (
    <Dialog
      title={title}
      closeLabel="Cancel"
      buttons={
        <Button class="primary" onClick={accept}>
          OK
        </Button>
      }
    >
      {advice && <p>{advice}</p>}
      <Form onSubmit={accept}>
        <TextBox
          label={title}
          isLabelUnseen
          class="wide"
          rows={rows}
          value={text}
          onInput={setText}
        />
      </Form>
    </Dialog>
  );
}

export function agrees(question: string, yes: string): Promise<boolean> {
  return new Promise((answer) =>
    openDialog(<Confirmation question={question} yes={yes} answer={answer} />),
  );
}

function Confirmation(props: {
  question: string;
  yes: string;
  answer(isYes: boolean): void;
}): JSX.Element {
  useLayoutEffect(() => () => props.answer(false), []);
  const agree = (): void => {
    props.answer(true);
    closeDialog();
  };
  return (
    <Dialog
      title={`${props.yes}?`}
      closeLabel="Cancel"
      buttons={
        <Button class="danger" onClick={agree}>
          {props.yes}
        </Button>
      }
    >
      <p>{props.question}</p>
    </Dialog>
  );
}

/** A projector and a game need the whole screen, with no names behind it. */
export function openScreen(
  title: string,
  content: ComponentChildren,
  style = '',
): void {
  openDialog(
    <Dialog title={title} class={`whole ${style}`}>
      {content}
    </Dialog>,
  );
}
