import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Files } from '../../checker/Course';
import { InputError } from '../../coursework/InputError';
import { isTutorialFile, projectIn } from '../../tutorial/projectFiles';

export function readProject(folder: string): Files {
  if (!existsSync(folder) || !statSync(folder).isDirectory()) {
    throw new InputError(`There is no folder ${folder}.`);
  }
  const files: Files = {};
  const visit = (above: string): void => {
    const entries = readdirSync(join(folder, above), { withFileTypes: true });
    for (const entry of entries) {
      const path = above + entry.name;
      if (entry.isDirectory()) {
        if (isTutorialFile(`${path}/a.ts`)) visit(`${path}/`);
      } else if (isTutorialFile(path)) {
        files[path] = readText(join(folder, path));
      }
    }
  };
  visit('');
  if (Object.keys(files).length > 0) return projectIn(files);
  throw new InputError(
    `${folder} holds none of the tutorial's files. Name the folder that ` +
      'has your package.json in it.',
  );
}

function readText(file: string): string {
  const text = readFileSync(file, 'utf8');
  if (!text.includes('\0')) return text;
  throw new InputError(
    `${file} is not saved as UTF-8, so the tools cannot read it. Save it ` +
      'again, and choose UTF-8 as the encoding.',
  );
}
