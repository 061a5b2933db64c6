import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { InputError } from '../../../coursework/InputError';
import { messageOf } from '../../shared/components/attempt';
import { Button, Form } from '../../shared/components/Button';
import {
  closeDialog,
  Dialog,
  openDialog,
} from '../../shared/components/Dialog';
import type { DeskStore } from '../DeskStore';
import { TextBox } from './controls';
import { agrees } from './dialogs';

/** Says so whenever something on screen is not kept. It never blocks work. */
export function StorageNotice(props: { store: DeskStore }): JSX.Element | null {
  const { store } = props;
  const { access, hasFirstFormat } = store.database;
  if (store.failure) {
    return (
      <p>
        <span>
          {failureText(store.failure)} None of your latest changes is stored,
          and what was stored before is whole. Save your class to a file before
          you leave.
        </span>
        <Button onClick={() => store.sync()}>Try again</Button>
      </p>
    );
  }
  if (access === 'locked') return <Unlock store={store} />;
  if (access === 'open' || !store.hasUnstored) return null;
  const choose = (): void => openDialog(<NewPassphrase store={store} />);
  return (
    <p>
      <span>
        {store.isDeclined
          ? 'This desk stores nothing. Save your class to a file before you close it, or choose a passphrase.'
          : 'To keep your work in this browser, choose a passphrase.'}
        {hasFirstFormat &&
          ' What an earlier desk kept here is not encrypted until then.'}
      </span>
      <Button class="primary" onClick={choose}>
        Choose a passphrase
      </Button>
      {!store.isDeclined && (
        <Button onClick={() => store.decline()}>Store nothing</Button>
      )}
    </p>
  );
}

function failureText(failure: unknown): string {
  if (Object(failure).name === 'QuotaExceededError')
    return 'This browser has no room left.';
  if (failure instanceof InputError) return failure.message;
  return `This browser cannot keep your work (${messageOf(failure)}).`;
}

function NewPassphrase({ store }: { store: DeskStore }): JSX.Element {
  const [first, setFirst] = useState('');
  const [second, setSecond] = useState('');
  async function keep(): Promise<void> {
    if (first !== second) throw new InputError('The two are not the same.');
    await store.usePassphrase(first);
    closeDialog();
  }
  return (
    <Dialog title="Choose a passphrase" closeLabel="Cancel">
      <p>
        Any other page that you open from disk, such as a student’s game, could
        read what the desk keeps. So the desk encrypts it, and asks for the
        passphrase each time that it opens. Nobody can recover a forgotten one.
      </p>
      <Form class="stack fields" onSubmit={keep}>
        <TextBox
          label="New passphrase"
          isSecret
          value={first}
          onInput={setFirst}
        />
        <TextBox
          label="The same again"
          isSecret
          value={second}
          onInput={setSecond}
        />
        <button class="primary">Keep my work</button>
      </Form>
    </Dialog>
  );
}

function Unlock({ store }: { store: DeskStore }): JSX.Element {
  const [passphrase, setPassphrase] = useState('');
  const [refusal, setRefusal] = useState('');
  const unlock = (): Promise<void> =>
    store
      .usePassphrase(passphrase)
      .catch((error: unknown) => setRefusal(messageOf(error)));
  async function erase(): Promise<void> {
    const question =
      'Without the passphrase, the classes and exercises in this browser cannot be read. Erase them, and you can start again, or open a class that you saved to a file.';
    if (await agrees(question, 'Erase everything')) await store.erase();
  }
  return (
    <Form class="bar" onSubmit={unlock}>
      <span>
        Your classes are locked.
        {store.hasUnstored &&
          ' What you do now is stored when you unlock them.'}
      </span>
      <TextBox
        label="Passphrase"
        isSecret
        value={passphrase}
        onInput={setPassphrase}
      />
      <button class="primary">Unlock</button>
      <Button class="link" onClick={erase}>
        I have forgotten it
      </Button>
      <span class="bad">{refusal}</span>
    </Form>
  );
}
