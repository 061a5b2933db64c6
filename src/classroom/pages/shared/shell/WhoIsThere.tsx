import type { ComponentChildren, JSX } from 'preact';
import { newAuthorId } from '../../../coursework/handIn';
import { isSameName } from '../../../coursework/names';
import { Button } from '../components/Button';
import { Dialog, openDialog } from '../components/Dialog';
import { useEmitter } from '../components/hooks';
import type { Author, StudentSession } from '../storage/StudentSession';
import { localTimeText } from '../localTimeText';
import { NameForm } from './NameForm';
import { areaName, StoredWorkDialog } from './StoredWorkDialog';

interface WhoIsThereProps {
  session: StudentSession;
  /** What stands above a test, for which a name is needed. */
  testIntroduction?: ComponentChildren;
}

/** Asked before any work is shown. */
export function WhoIsThere(props: WhoIsThereProps): JSX.Element {
  const { session, testIntroduction } = props;
  useEmitter(session.store.changed);
  const isTest = Boolean(testIntroduction);
  const authors = session.authors().filter(({ name }) => name || !isTest);

  async function begin(name: string): Promise<void> {
    const namesakes = authors.filter((it) => isSameName(it.name, name));
    if (namesakes.length === 0) await session.choose(newAuthorId(), name);
    else openDialog(<NamesakeDialog {...{ session, name, namesakes }} />);
  }

  return (
    <section id="who" class="prose" aria-labelledby="who-title">
      <h2 id="who-title" tabIndex={-1}>
        {isTest ? 'A test on inheritance' : 'Who is working?'}
      </h2>
      {testIntroduction}
      {authors.length > 0 && <AuthorList session={session} authors={authors} />}
      {authors.length > 0 && <h3>Someone else</h3>}
      <NameForm
        action={isTest ? 'Start the test' : 'Start'}
        takesFocus={authors.length === 0}
        onName={begin}
      />
      {!isTest && (
        <p>
          <Button class="link" onClick={() => session.choose(newAuthorId())}>
            Start afresh, and give a name later
          </Button>
        </p>
      )}
    </section>
  );
}

function AuthorList(props: {
  session: StudentSession;
  authors: Author[];
}): JSX.Element {
  const { session, authors } = props;
  const rows = authors.map((author) => (
    <li key={author.id}>
      <Button onClick={() => session.choose(author.id)}>
        {author.name ? `Go on as ${author.name}` : 'Go on with no name'}
      </Button>
      <span class="hint">{summaryOf(author)}</span>
      <Button
        class="link"
        aria-label={`Save or remove: ${author.name || 'no name'}`}
        onClick={() =>
          openDialog(<StoredWorkDialog {...{ session, author }} />)
        }
      >
        Save or remove
      </Button>
    </li>
  ));
  return <ul class="authors">{rows}</ul>;
}

function summaryOf({ areas, usedAt }: Author): string {
  if (areas.length === 0) return 'No work yet';
  const names = [...new Set(areas.map(areaName))].sort();
  return `${names.join(', ')}. ${localTimeText(usedAt)}`;
}

function NamesakeDialog(props: {
  session: StudentSession;
  name: string;
  namesakes: Author[];
}): JSX.Element {
  const { session, name, namesakes } = props;
  const another = (
    <Button onClick={() => session.choose(newAuthorId(), name)}>
      I am another {name}
    </Button>
  );
  return (
    <Dialog
      title="This name is here already"
      closeLabel="Cancel"
      buttons={another}
    >
      <p>If you have worked on this computer before, go on with that work.</p>
      <AuthorList session={session} authors={namesakes} />
    </Dialog>
  );
}
