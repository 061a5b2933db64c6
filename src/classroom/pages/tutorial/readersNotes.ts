// The small things that the tutorial remembers for a reader.
import * as v from 'valibot';
import { ownLines } from '../../tutorial/listings';
import type { StepListing } from '../../tutorial/StepListing';
import type { StudentWork } from '../shared/storage/StudentWork';
import type { Project } from './Project';

/** `position` is the share of the step's text that is above the screen. */
const placeShape = v.object({ step: v.number(), position: v.number() });

export type ReadingPlace = v.InferOutput<typeof placeShape>;

export function readingPlace(work?: StudentWork): ReadingPlace | undefined {
  const place = work?.note('place');
  return v.is(placeShape, place) ? place : undefined;
}

export function keepReadingPlace(work: StudentWork, place: ReadingPlace): void {
  const old = readingPlace(work);
  if (old?.step === place.step && old.position === place.position) return;
  work.setNote('place', place);
}

/** The file that was last being edited at the open step. */
export function lastFile({ work, step }: Project): string | undefined {
  const path = work.note(`file.${step?.number}`);
  return typeof path === 'string' ? path : undefined;
}

export function keepLastFile(project: Project, path: string): void {
  if (lastFile(project) === path) return;
  project.work.setNote(`file.${project.step?.number}`, path);
}

const linesShape = v.record(v.string(), v.array(v.string()));

function notedLines({ work }: Project): Record<string, string[]> {
  const noted = work.note('ownLines');
  return v.is(linesShape, noted) ? noted : {};
}

/** By file, the reader's own lines that a listing has since replaced. */
export function linesToPutBack(project: Project): Record<string, string[]> {
  const all = Object.values(project.files).join('\n');
  const missing = Object.entries(notedLines(project)).map(([path, lines]) => ({
    path,
    lines: lines.filter((line) => !all.includes(line.trim())),
  }));
  return Object.fromEntries(
    missing.flatMap(({ path, lines }) => (lines[0] ? [[path, lines]] : [])),
  );
}

/** Call it before a listing replaces a file, by the button or by hand. */
export function keepOwnLines(project: Project, listing: StepListing): void {
  const lines = ownLines(project.files, listing);
  if (lines.length === 0) return;
  const waiting = linesToPutBack(project)[listing.path] ?? [];
  project.work.setNote('ownLines', {
    ...notedLines(project),
    [listing.path]: [...waiting, ...lines],
  });
}

/**
 * A file may be retyped without a click on its listing, so the reader's own
 * lines are noted as soon as they reach the step that replaces it.
 */
export function watchOwnLines(project: Project): void {
  project.filesChanged.on((how) => {
    const { step, listings, progress, work } = project;
    if (how === 'type' || how === 'follow') return;
    if (!step || step.number < progress.step) return;
    // Lines that came through an earlier step are free to change from now on.
    if (how === 'open' && Object.keys(notedLines(project)).length > 0) {
      work.setNote('ownLines', linesToPutBack(project));
    }
    for (const listing of listings) {
      const { hunk, before, after } = listing;
      if (!hunk && before && after) keepOwnLines(project, listing);
    }
  });
}

export function forgetOwnLines(project: Project): void {
  project.work.setNote('ownLines', {});
  project.changed.emit();
}
