import type { Test } from '../../../coursework/papers/Paper';
import { browserDatabase } from './EntryDatabase';
import { indexPrefix } from './StoredEntry';
import { StudentSession } from './StudentSession';
import { journalPrefix, Store } from './Store';
import { TextStorage } from './TextStorage';

/** The browser's store, once it is known who has work in it. */
export async function openStore(): Promise<Store> {
  const store = new Store(
    browserDatabase(),
    new TextStorage(() => localStorage),
  );
  await store.load(indexPrefix);
  return store;
}

/** This tab's session, kept in step with the browser and its other tabs. */
export async function openSession(
  store: Store,
  area: string,
  test?: Test,
): Promise<StudentSession> {
  const session = new StudentSession(
    store,
    new TextStorage(() => sessionStorage),
    area,
  );

  addEventListener('storage', ({ key, newValue }) => {
    if (key?.startsWith(journalPrefix) && newValue) store.receive(newValue);
  });
  addEventListener('focus', () => store.reload());
  addEventListener('pageshow', ({ persisted }) => {
    // Back may bring a page from before the student changed.
    if (persisted) store.reload().then(() => session.start(test));
  });
  addEventListener('pagehide', () => session.rememberVisit());
  askAfterPause(session);

  // Not before there is work: Firefox asks the user.
  const stop = store.changed.on((source) => {
    if (source !== 'here' || !session.work?.items().length) return;
    stop();
    navigator.storage?.persist().catch(() => {});
  });

  await session.start(test);
  return session;
}

/** The touch that ends a long pause only brings up "Who is working?". */
function askAfterPause(session: StudentSession): void {
  const onTouch = (event: Event): void => {
    if (!session.isUnattended) return session.touch();
    event.preventDefault();
    event.stopPropagation();
    session.leave();
  };
  for (const type of ['keydown', 'click', 'pointermove', 'wheel']) {
    addEventListener(type, onTouch, { capture: true });
  }
}
