import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { plainLines } from '../../../checker/answerFiles';
import { UserError } from '../UserError';
import type { Files } from '../../../course/tutorial/Step';

/** Writes the files into a folder that is new or empty. */
export function writeProject(files: Files, folder: string): void {
  explaining(`write to ${folder}`, () => {
    if (existsSync(folder) && !statSync(folder).isDirectory()) {
      throw new UserError(`${folder} is a file. Name a new folder.`);
    }
    if (existsSync(folder) && readdirSync(folder).length > 0) {
      throw new UserError(
        `${folder} is not empty, so nothing was written. Name a new folder.`,
      );
    }
    for (const [path, text] of Object.entries(files)) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), text, { flag: 'wx' });
    }
  });
}

const topFiles =
  /^(package\.json|tsconfig\.json|jest\.config\.js|index\.html)$/;

/** The settings, the page, and the TypeScript in src/ and spec/. */
export function readProject(folder: string): Files {
  const files: Files = {};
  const visit = (path: string): void => {
    const full = join(folder, path);
    for (const entry of readdirSync(full, { withFileTypes: true })) {
      const { name } = entry;
      // Editors and macOS leave hidden files beside the real ones.
      if (name.startsWith('.') || name === 'node_modules') continue;
      if (entry.isDirectory()) {
        if (path || name === 'src' || name === 'spec') visit(`${path}${name}/`);
      } else if (path ? name.endsWith('.ts') : topFiles.test(name)) {
        files[path + name] = readText(join(full, name));
      }
    }
  };
  explaining(`read ${folder}`, () => {
    if (!existsSync(folder) || !statSync(folder).isDirectory()) {
      throw new UserError(`There is no folder ${folder}.`);
    }
    visit('');
  });
  if (Object.keys(files).length === 0) {
    throw new UserError(
      `${folder} holds none of the tutorial's files. Name the folder that ` +
        'has your package.json in it.',
    );
  }
  return files;
}

function readText(file: string): string {
  const text = readFileSync(file, 'utf8');
  if (text.includes('\0')) {
    throw new UserError(
      `${file} is not saved as UTF-8, so the tools cannot read it. Save it ` +
        'again, and choose UTF-8 as the encoding.',
    );
  }
  return plainLines(text);
}

/** A refusal by the disk is the user's to mend, and needs no stack trace. */
function explaining(task: string, work: () => void): void {
  try {
    work();
  } catch (error) {
    const { syscall, message } = Object(error);
    throw syscall ? new UserError(`Could not ${task}: ${message}`) : error;
  }
}
