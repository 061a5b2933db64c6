import { withoutSamples } from './selection';
import type { Course } from '../checker/curriculum';

/** Where the kit keeps the parts of the site that are the same for all. */
export const labFolder = 'lab';

/** The one file of the site that holds exercises. */
export const courseScriptFile = 'course.js';

/** How that file begins, which also marks a folder as a lab. */
export const courseScriptStart = 'window.fallingClassesLab = ';

/** `links` are addresses by their labels, for the page's header. */
export function courseScript(
  course: Course,
  links: Record<string, string> = {},
): string {
  const json = JSON.stringify({ course: withoutSamples(course), links });
  return `${courseScriptStart}${inAscii(json)};\n`;
}

/** So that it does not matter which encoding a school's server announces. */
export function inAscii(json: string): string {
  return json.replace(
    /[\u0080-\uffff]/g,
    (letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}
