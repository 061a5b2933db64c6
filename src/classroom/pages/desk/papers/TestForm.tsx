import { render } from 'preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { testAssignment } from '../../../coursework/Assignment';
import { InputError } from '../../../coursework/InputError';
import { studentName } from '../../../coursework/names';
import { paperKey, testOf } from '../../../coursework/papers/Paper';
import type { Paper, Test } from '../../../coursework/papers/Paper';
import { Button } from '../../shared/components/Button';
import { classesIn } from '../model/classes';
import { rosterIn } from '../model/rosters';
import { saveLab } from '../outputs';
import { TextBox } from '../views/controls';
import type { SetWorkProps } from '../views/whatToSet';
import { KeySheet, PaperSheet } from './printout';

export function TestForm({ desk, title, onSet }: SetWorkProps): JSX.Element {
  const [word, setWord] = useState('');
  const [names, setNames] = useState('');

  async function save(extension: 'html' | 'zip'): Promise<void> {
    const assignment = testAssignment(title, await testOf(word));
    await saveLab(
      desk.course,
      { solutions: false, hints: false, assignment },
      extension,
    );
    onSet(assignment, word);
  }

  async function print(Sheet: typeof KeySheet): Promise<void> {
    const papers = papersFor(await testOf(word), names);
    printOnly(papers.map((paper) => <Sheet paper={paper} />));
  }

  const rosters = classesIn(desk.store.data).map(({ name, roster }) => {
    const people = roster ? rosterIn(roster).people : [];
    const list = people.map((person) => person.name).join('\n');
    return (
      list && (
        <Button class="link" onClick={() => setNames(list)}>
          Use the roster of {name}
        </Button>
      )
    );
  });
  return (
    <>
      <p>
        Each student gets a paper of their own, made from your word and their
        name, for about 40 minutes. The word is not in the file. Keep it to
        yourself, and do not lose it: it marks the papers, and prints their
        keys.
      </p>
      <p class="buttons">
        <TextBox label="Test word" value={word} onInput={setWord} />
        <Button class="primary" onClick={() => save('html')}>
          Save the test as one file
        </Button>
        <Button onClick={() => save('zip')}>Save the test as a zip</Button>
      </p>
      <TextBox
        label="Names, for printing"
        class="wide"
        rows={3}
        placeholder="One name on each line"
        value={names}
        onInput={setNames}
      />
      <p class="buttons">
        <Button onClick={() => print(PaperSheet)}>Print papers</Button>
        <Button onClick={() => print(KeySheet)}>Print keys</Button>
        {rosters}
      </p>
    </>
  );
}

function printOnly(sheets: JSX.Element[]): void {
  const holder = document.querySelector('#printing') as Element;
  render(<div id="printout">{sheets}</div>, holder);
  addEventListener('afterprint', () => render(null, holder), { once: true });
  window.print();
}

function papersFor(test: Test, list: string): Paper[] {
  const lines = list.split('\n').filter((line) => /\p{L}|\p{N}/u.test(line));
  const papers = lines.map((line) => ({ ...test, name: studentName(line) }));
  if (papers.length === 0) {
    throw new InputError('Give the names, one on each line.');
  }
  const keys = papers.map(paperKey);
  const twice = papers.find((_, at) => keys.indexOf(keys[at]) < at);
  if (!twice) return papers;
  throw new InputError(
    `${twice.name} is there twice, and both would get one paper. Add an initial or a number.`,
  );
}
