import { useLayoutEffect } from 'preact/hooks';
import type { StudentWork } from '../../shared/storage/StudentWork';
import { keepReadingPlace, readingPlace } from '../readersNotes';
import { isNarrow } from '../Workbench';

const pauseMilliseconds = 300;

/** On a phone the whole page scrolls, and otherwise the text's own column. */
function scroller(): Element | null {
  return isNarrow()
    ? document.scrollingElement
    : document.getElementById('reading');
}

function textHeight(): number {
  return document.querySelector('article')?.offsetHeight || 1;
}

/** The share of the text that is above the screen, at any size of screen. */
export function positionInText(): number {
  return (scroller()?.scrollTop ?? 0) / textHeight();
}

/** Opens a step where it was left, or else at `position`, and keeps up. */
export function useReadingPlace(
  work: StudentWork | undefined,
  step: number,
  position: number,
): void {
  useLayoutEffect(() => {
    const place = readingPlace(work);
    let latest = place?.step === step ? place.position : position;
    scroller()?.scrollTo(0, latest && latest * textHeight());
    if (location.hash === '#steps') {
      document.getElementById('steps')?.scrollIntoView();
    }
    if (!work || step === 0) return;

    const keep = (): void => keepReadingPlace(work, { step, position: latest });
    let timer: number | undefined;
    const onScroll = ({ target }: Event): void => {
      if (target !== document && target !== scroller()) return;
      latest = positionInText();
      clearTimeout(timer);
      timer = window.setTimeout(keep, pauseMilliseconds);
    };
    keep();
    addEventListener('scroll', onScroll, true);
    addEventListener('pagehide', keep);
    return () => {
      clearTimeout(timer);
      removeEventListener('scroll', onScroll, true);
      removeEventListener('pagehide', keep);
    };
  }, [work, step]);
}
