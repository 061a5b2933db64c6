import $ from 'jquery/slim';
import {
  lineOf,
  whichAreMade,
  withProjectFile,
  withListing,
} from '../../../tutorial/listings';
import type { StepListing } from '../../../tutorial/StepListing';
import {
  button,
  closeDialog,
  openDialog,
  paragraph,
  showNews,
} from '../../shared/controls';
import type { Project } from '../Project';
import type { GoTo } from './files';

/** Ties each listing of the text to its place in the reader's files. */
export function showListings(project: Project, goTo: GoTo): void {
  function visit(listing: StepListing): void {
    const { path: file, before, after } = listing;
    if (!(file in project.files)) {
      if (before !== undefined && after !== undefined)
        return offerWhole(listing);
      if (after === undefined) return showNews(`You have no ${file}.`);
      project.change(withProjectFile(project.files, file, ''));
    }
    goTo({ file, line: lineOf(project.files, listing) });
  }

  function make(listing: StepListing): void {
    const { path: file, hunk, after } = listing;
    const files = withListing(project.files, listing);
    if (!files) return offerWhole(listing);
    if (after === undefined) project.keep(`Before ${file} was deleted`);
    project.change(files, [listing]);
    // On a phone, going to the editor would lose the reader's place.
    if (after !== undefined && matchMedia('(min-width: 900px)').matches) {
      goTo({ file, line: hunk ? lineOf(files, listing) : 1 });
    }
    showNews(
      after === undefined ? `${file} is deleted.` : `${file} is changed.`,
    );
  }

  function offerWhole(listing: StepListing): void {
    const { path, after } = listing;
    const replace = button('Use the tutorial’s file', () => {
      closeDialog();
      project.keep(`Before the tutorial’s ${path} was used`);
      project.change(withProjectFile(project.files, path, after), [listing]);
    });
    const why =
      path in project.files
        ? `Your ${path} is not as this listing expects. It may have code of ` +
          'your own in it, or part of this change, or lack an earlier one.'
        : `You have no ${path}, which an earlier listing makes.`;
    const offer =
      'You can have the tutorial’s whole file, as it is after this listing. ' +
      'What you have is kept in Earlier versions.';
    const body = [paragraph(why), paragraph(offer)];
    openDialog('This needs your word', body, [replace], 'Cancel');
  }

  function mark(): void {
    const made = whichAreMade(project.files, project.listings);
    $('.edit').each((at, listing) => {
      $(listing).toggleClass('made', made[at]);
      $(listing)
        .find('.state')
        .text(made[at] ? '✓ Made' : 'Not made yet');
    });
  }

  const listingOf = (control: HTMLElement): StepListing =>
    project.listings[$('.edit').index($(control).closest('.edit'))];
  $('article')
    .addClass('live')
    .on('click', '.edit .place', (event) => visit(listingOf(event.target)))
    .on('click', '.edit .make', (event) => make(listingOf(event.target)));
  project.on(['open', 'replace'], mark);
  let timer: number | undefined;
  project.on(['type'], () => {
    clearTimeout(timer);
    timer = window.setTimeout(mark, 300);
  });
}
