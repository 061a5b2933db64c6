import type { Files } from '../../checker/curriculum';
import { InputError } from '../InputError';
import { oneFile } from '../oneFile';

/** What a homework file is made of. */
export interface HomeworkParts {
  /** A page with no step in it, and all the scripts and styles it needs. */
  site: Files;
  /** Each step's text as HTML, with its pictures inside. */
  texts: string[];
}

/** One HTML file that holds these steps, with their editor and checker. */
export function homeworkFile(
  { site, texts }: HomeworkParts,
  first: number,
  last: number,
): string {
  const isStep = (number: number): boolean => number - 1 in texts;
  if (!isStep(first) || !isStep(last) || first > last) {
    throw new InputError(
      `Choose two steps from 1 to ${texts.length}, the earlier one first.`,
    );
  }
  const templates = texts
    .map((text, at) => `<template data-step="${at + 1}">${text}</template>`)
    .slice(first - 1, last);
  const page = site['index.html'].replace(
    '</body>',
    () => `${templates.join('\n')}</body>`,
  );
  return oneFile({ ...site, 'index.html': page });
}
