import $ from 'jquery/slim';
import { InputError } from '../../../course/InputError';
import {
  button,
  closeDialog,
  openDialog,
  paragraph,
} from '../../shared/controls';
import { labelled } from '../views/drawing';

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

export function agrees(question: string, yes: string): Promise<boolean> {
  return new Promise((resolve) => {
    const agree = (): void => {
      resolve(true);
      closeDialog();
    };
    openDialog(
      `${yes}?`,
      [paragraph(question)],
      [button(yes, agree)],
      'Cancel',
    );
    $('#dialog').one('close', () => resolve(false));
  });
}
