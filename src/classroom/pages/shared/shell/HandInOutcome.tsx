import type { JSX } from 'preact';
import { isEmbedded } from './downloadHandIn';
import type { DownloadedHandIn } from './downloadHandIn';
import { handInText } from './handInText';

/** Says what became of a hand-in, as far as the page can know. */
export function HandInOutcome(props: {
  saved?: DownloadedHandIn;
}): JSX.Element {
  const { saved } = props;
  const isSure = !isEmbedded && saved?.leftOut.length === 0;
  return (
    <div class="stack">
      <p id="outcome" role="status" class={isSure ? 'good' : 'bad'}>
        {saved && [whereItIs(saved.fileName), ...saved.leftOut].join(' ')}
      </p>
      {saved && isEmbedded && (
        <textarea
          readOnly
          rows={3}
          aria-label="Your hand-in, as text"
          value={handInText(saved.zip)}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
      )}
    </div>
  );
}

function whereItIs(fileName: string): string {
  if (!isEmbedded) {
    return `Look for ${fileName} in your downloads. This page sends it nowhere.`;
  }
  return (
    `The site that shows this page may have blocked ${fileName}. If it is ` +
    'not in your downloads, copy the text below. Then download this page’s ' +
    'own file from the site, open it, choose Load, and paste the text.'
  );
}
