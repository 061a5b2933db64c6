import type { Files } from '../../checker/Course';

/**
 * Asks Chrome to compile all of a script as it arrives. That is done on
 * another thread, unless the script is inside the page.
 */
export const compileEarly = '//# allFunctionsCalledOnLoad\n';

/**
 * Folds a page's folder into one HTML file. The scripts that index.html names
 * come first, so that the page shows before its big parts have been read.
 */
export function oneFile(site: Files): string {
  const named: string[] = [];
  const page = site['index.html']
    .replace(/<script defer src="(.+?)"><\/script>/g, (_, name) => {
      named.push(name);
      return '';
    })
    .replace(
      /<link rel="stylesheet" href="(.+?)" \/>/g,
      (_, name) => `<style>${site[name]}</style>`,
    );
  const parts = Object.keys(site).filter((name) => name.endsWith('.js'));
  const scripts = [...new Set([...named, ...parts])].map(
    (name) =>
      `<script>${inert(site[name].replace(compileEarly, ''))}</script>\n`,
  );
  const end = page.lastIndexOf('</body>');
  return page.slice(0, end) + scripts.join('') + page.slice(end);
}

/** A script that leaves `content` on `window`, under `name`. */
export function partScript(name: string, content: unknown): string {
  return `window.${name} = ${inAscii(JSON.stringify(content))};\n`;
}

/**
 * The same script, whichever encoding a school's server announces. One other
 * letter would also make a browser keep two bytes for every letter of it.
 */
export function inAscii(script: string): string {
  return script.replace(
    /[\u0080-\uffff]/g,
    (letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/** Runs a function, and leaves it on `window` so that its text can be had. */
export function selfScript(name: string, functionText: string): string {
  return `(window.${name} = ${functionText})();\n`;
}

/** In a script, these can only be within a string, and would end its tag. */
function inert(script: string): string {
  return script.replace(/<(?=\/script|!--)/gi, '\\x3c');
}
