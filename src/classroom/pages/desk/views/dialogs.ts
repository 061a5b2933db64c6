import $ from 'jquery/slim';
import { InputError } from '../../../coursework/InputError';
import {
  button,
  closeDialog,
  openDialog,
  paragraph,
} from '../../shared/controls';
import { labelled } from './drawing';

/** `use` throws an InputError to refuse the name, and the dialog stays. */
export function askName(
  title: string,
  advice: string,
  value: string,
  use: (name: string) => void,
): void {
  const box = $<HTMLInputElement>('<input type="text" spellcheck="false">');
  const refusal = paragraph('', 'bad').attr('role', 'alert');
  const accept = (): void => {
    try {
      use(box[0].value.trim());
      closeDialog();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      refusal.text(error.message);
    }
  };
  box.val(value).on('keydown', (event) => {
    if (event.key !== 'Enter') return;
    event.preventDefault();
    accept();
  });
  openDialog(
    title,
    [paragraph(advice), labelled('Name', box), refusal],
    [button('Use this name', accept).addClass('primary')],
    'Cancel',
  );
}

/** The last answer is the usual one, if there are several. None on Cancel. */
export function askWhich<Value>(
  title: string,
  question: string,
  answers: [label: string, value: Value][],
): Promise<Value | undefined> {
  return new Promise((resolve) => {
    const buttons = answers.map(([label, value]) =>
      button(label, () => {
        resolve(value);
        closeDialog();
      }),
    );
    if (buttons.length > 1) buttons.at(-1)?.addClass('primary');
    openDialog(title, [paragraph(question)], buttons, 'Cancel');
    $('#dialog').one('close', () => resolve(undefined));
  });
}

export async function agrees(question: string, yes: string): Promise<boolean> {
  return (await askWhich(`${yes}?`, question, [[yes, true]])) ?? false;
}
