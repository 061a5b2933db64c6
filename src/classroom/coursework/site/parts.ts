// A page opened from disk may neither fetch nor import. So each large part of
// a site is a classic script that leaves its text on `window`, gzipped and in
// Base64, which also makes it the same in any encoding that a server announces.
import { fromBase64, toBase64 } from '../base64';

/** The name on `window` of each part, by its file. */
export const partNames = {
  'course.js': 'fallingClassesLab',
  'checker.js': 'fallingClassesChecker',
  'game.js': 'fallingClassesGame',
  'pages.js': 'fallingClassesPages',
  'steps.js': 'fallingClassesSteps',
  'texts.js': 'fallingClassesTexts',
  'judge.js': 'fallingClassesJudge',
  'homework.js': 'fallingClassesHomework',
};

export type PartFile = keyof typeof partNames;

/** The script of a part that holds plain data. */
export async function dataPart(file: PartFile, data: unknown): Promise<string> {
  return partScript(file, await pack(JSON.stringify(data)));
}

export function partScript(file: PartFile, packed: string): string {
  return `window.${partNames[file]} = "${packed}";\n`;
}

export async function pack(text: string): Promise<string> {
  const gzip = new CompressionStream('gzip');
  const zipped = new Response(new Blob([text]).stream().pipeThrough(gzip));
  return toBase64(new Uint8Array(await zipped.arrayBuffer()));
}

export function unpack(packed: string): Response {
  const bytes = fromBase64(packed);
  const gunzip = new DecompressionStream('gzip');
  return new Response(new Blob([bytes]).stream().pipeThrough(gunzip), {
    headers: { 'Content-Type': 'text/javascript;charset=utf-8' },
  });
}
