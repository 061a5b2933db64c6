import type { JSX } from 'preact';
import { useEmitter } from '../components/hooks';
import type { Store } from '../storage/Store';

const problems = {
  refused: 'This browser refuses storage, so nothing is saved.',
  full:
    'This browser’s storage is full, so nothing new is saved. To make room, ' +
    'choose Change student, and remove work that is no longer wanted.',
};

const isSafari = /Version\/\S+ (Mobile\/\w+ )?Safari/.test(navigator.userAgent);
const savedText = isSafari
  ? 'Saved, but Safari may drop it after a week: hand in'
  : 'Saved in this browser as you type';

/** For the notices: why work is not being kept, or not all is shown. */
export function StorageProblems({ store }: { store: Store }): JSX.Element {
  useEmitter(store.statusChanged);
  const { problem, unreadable } = store;
  return (
    <>
      {problem && (
        <p>
          {problems[problem]} To keep what you type, choose Hand in before you
          leave.
        </p>
      )}
      {[...unreadable].map((message) => (
        <p>{message} It is left as it is, and new work is still saved.</p>
      ))}
    </>
  );
}

/** For under the editor: what just happened, or else that work is kept. */
export function SaveStatus(props: { store: Store; news: string }): JSX.Element {
  const { store, news } = props;
  useEmitter(store.statusChanged);
  const usual = news ? '' : savedText;
  return (
    <>
      <span id="news" role="status">
        {news}
      </span>
      <span id="saved" class={store.problem && 'bad'}>
        {store.problem ? 'Not being saved' : usual}
      </span>
    </>
  );
}
