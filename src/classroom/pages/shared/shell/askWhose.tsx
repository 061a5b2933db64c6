import { newAuthorId } from '../../../coursework/handIn';
import type { HandIn } from '../../../coursework/handIn';
import { isSameName } from '../../../coursework/names';
import { Button } from '../components/Button';
import { Dialog, openDialog } from '../components/Dialog';
import type { StudentSession } from '../storage/StudentSession';
import type { StudentWork } from '../storage/StudentWork';
import { noName } from './downloadHandIn';

type Signed = Pick<HandIn, 'name' | 'authorId'>;

/** Calls `load` with the work that a hand-in belongs in, asking if need be. */
export async function askWhose(
  session: StudentSession,
  work: StudentWork,
  handIn: Signed,
  load: (work: StudentWork) => void,
): Promise<void> {
  await session.store.reload();
  const name = handIn.name === noName ? '' : handIn.name;
  const loadHere = (): void => {
    if (!work.name) work.rename(name);
    load(work);
  };
  const loadApart = async (): Promise<void> =>
    load(await session.choose(authorIdOf(session, handIn), name));

  const hasSameName = isSameName(work.name, handIn.name);
  const isTheirs = handIn.authorId
    ? handIn.authorId === work.authorId
    : hasSameName;
  if (isTheirs) return loadHere();

  const here = session.authors().find(({ id }) => id === work.authorId);
  if (!here?.areas.length && (hasSameName || !work.name)) {
    // They have only just sat down, so they become the hand-in's author.
    await loadApart();
    if (here) await session.remove(here.id);
    return;
  }

  const buttons = (
    <>
      <Button onClick={loadHere}>Both are mine</Button>
      <Button class="primary" autofocus onClick={loadApart}>
        Keep them apart
      </Button>
    </>
  );
  openDialog(
    <Dialog title="Whose is it?" closeLabel="Cancel" buttons={buttons}>
      <p>
        This hand-in {whose(name)}, and the work here {whose(work.name)}.
        {hasSameName && ' The two were begun separately.'}
      </p>
      <p>
        If you keep them apart, you go on as the hand-in’s author, and the work
        here stays in this browser.
      </p>
    </Dialog>,
  );
}

function whose(name: string): string {
  return name ? `is ${name}’s` : 'has no name';
}

/** An older hand-in has only a name to go by. */
function authorIdOf(
  session: StudentSession,
  { authorId, name }: Signed,
): string {
  const named = session.authors().filter((it) => isSameName(it.name, name));
  return authorId ?? (named.length === 1 ? named[0].id : newAuthorId());
}
