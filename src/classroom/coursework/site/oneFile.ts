import type { Files } from '../../checker/Course';
import { inlineScript } from '../../checker/play/inlineScript';

/** Every copy of ours carries the licences of the libraries inside it. */
export const noticesFile = 'THIRD-PARTY-NOTICES.txt';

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
    (name) => `<script>${inlineScript(site[name])}</script>\n`,
  );
  const notices = `<script type="text/plain">\n${inlineScript(site[noticesFile])}</script>\n`;
  const end = page.lastIndexOf('</body>');
  return page.slice(0, end) + scripts.join('') + notices + page.slice(end);
}

/** Runs a function, and leaves it on `window` so that its text can be had. */
export function selfScript(name: string, functionText: string): string {
  return `(window.${name} = ${functionText})();\n`;
}
