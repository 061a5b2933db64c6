import { askBeforeLeaving } from '../askBeforeLeaving';
import type { Store } from '../storage/Store';
import { isEmbedded } from './downloadHandIn';

let isDownloaded = false;

/** The work as it now is has been saved as a file. */
export function noteDownload(): void {
  isDownloaded = !isEmbedded;
}

/** Has the browser ask before it closes a page that holds the only copy. */
export function askBeforeLosingWork(store: Store): void {
  store.changed.on((source) => {
    if (source === 'here') isDownloaded = false;
  });
  askBeforeLeaving(() => !isDownloaded && store.isWorkAtRisk);
}
