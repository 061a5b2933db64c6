import { render } from 'preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { whichAreMade } from '../../../tutorial/listings';
import { Folded } from '../../shared/components/Folded';
import { FileListing } from '../../shared/components/Prose';
import { dropWhatIsElsewhere, homework } from '../address';
import { copyListing } from '../copy';
import { keepOwnLines } from '../readersNotes';
import { isNarrow } from '../Workbench';
import type { Workbench } from '../Workbench';
import { StartButton } from './WhereYouAre';
import { ListingControls } from './ListingControls';
import { useReadingPlace } from './useReadingPlace';

/** A step's text, which was made as the site was built. 0 is the opening. */
export interface ShownText {
  number: number;
  html: string;
  /** How far it had been scrolled before the page was drawn. */
  position: number;
}

const typingPause = 300;

export function StepText(props: {
  text: ShownText;
  bench?: Workbench;
}): JSX.Element {
  const { text, bench } = props;
  const ref = useRef<HTMLElement>(null);

  useLayoutEffect(() => {
    const article = ref.current;
    if (!article) return;
    if (homework) dropWhatIsElsewhere(article);
    const title = article.querySelector('h1')?.textContent;
    document.title = `${title} · Falling Classes`;
    return bench && addControls(article, bench);
  }, []);
  useReadingPlace(bench?.project.work, text.number, text.position);

  function onClick(event: MouseEvent): void {
    const target = event.target as Element;
    if (target.matches('.copy')) copyListing(target);
    if (!bench) return;
    // They may be about to paste a whole file over their own.
    const edits = [...(ref.current?.querySelectorAll('.edit') ?? [])];
    const listing =
      bench.project.listings[edits.findIndex((it) => it.contains(target))];
    if (listing && !listing.hunk) keepOwnLines(bench.project, listing);
    // A phone goes to a page that is ready made, and needs no compiler.
    if (target.matches('#play') && (homework || !isNarrow())) {
      event.preventDefault();
      bench.play(false);
    }
  }

  return (
    <article
      ref={ref}
      data-step={text.number}
      onClickCapture={onClick}
      dangerouslySetInnerHTML={{ __html: text.html }}
    />
  );
}

/** Draws the reader's buttons and ticks into the text, and keeps them true. */
function addControls(article: HTMLElement, bench: Workbench): () => void {
  const { project, checker } = bench;
  const holders = [...article.querySelectorAll<HTMLElement>('.controls')];
  for (const holder of holders) holder.replaceChildren();
  const ways = article.querySelector('#ways');
  if (ways) {
    const holder = ways.appendChild(document.createElement('span'));
    render(<WaysToStart bench={bench} />, holder);
  }
  const files = article.querySelector('#step-files');
  if (files) render(<StepFiles bench={bench} />, files);

  function draw(): void {
    const { listings, progress, step } = project;
    const made = whichAreMade(project.files, listings);
    const ticked = (number = 0): boolean => progress.done.includes(number);
    const { verdict } = checker.shown;
    const isDone = verdict ? verdict.outcome === 'done' : ticked(step?.number);
    listings.forEach((listing, at) => {
      const name = holders[at].dataset.name ?? '';
      const state = { name, isMade: made[at], isDone };
      render(
        <ListingControls {...{ bench, listing, ...state }} />,
        holders[at],
      );
    });
    article.querySelector('h1')?.classList.toggle('done', ticked(step?.number));
    for (const item of article.querySelectorAll<HTMLLIElement>(
      '.contents li',
    )) {
      item.classList.toggle('done', ticked(item.value));
    }
  }

  let timer: number | undefined;
  const drawSoon = (): void => {
    clearTimeout(timer);
    timer = window.setTimeout(draw, typingPause);
  };
  const { step } = project;
  draw();
  const stops = [
    // The project turns to the next step before this text is taken away.
    project.changed.on(() => project.step === step && draw()),
    checker.changed.on(() => project.step === step && drawSoon()),
  ];
  return () => {
    clearTimeout(timer);
    stops.forEach((stop) => stop());
  };
}

function WaysToStart({ bench }: { bench: Workbench }): JSX.Element {
  return (
    <>
      <StartButton project={bench.project} />
      <span class="hint">
        {homework ? 'A step' : 'In homework, a step'} whose listings are all
        made by “Make this change for me” earns no marks.
      </span>
    </>
  );
}

function StepFiles({ bench }: { bench: Workbench }): JSX.Element {
  return (
    <Folded summary="The tutorial’s files after this step">
      <FileListing files={bench.project.step?.files ?? {}} />
    </Folded>
  );
}
