// The licence notices of the libraries that reach users.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { root } from './root';

/** The build puts these in, though nothing that it ships imports them. */
const addedByBuild = ['@types/jest', '@types/jquery'];

const licenceFile = /^(licen[cs]e|notice|thirdpartynotice)/i;

let everything: string | undefined;

/** For all that the source outside this folder imports. */
export function allNotices(): string {
  everything ??= noticesOf([
    ...withDependencies(importedPackages()),
    ...addedByBuild.map((name) => `node_modules/${name}`),
  ]);
  return everything;
}

/** Takes the packages' folders, as package-lock.json names them. */
export function noticesOf(folders: string[]): string {
  const namesByText = new Map<string, string[]>();
  for (const folder of [...new Set(folders)].sort()) {
    const { name, version } = readJson(folder, 'package.json');
    const text = licenceOf(folder);
    const others = namesByText.get(text) ?? [];
    namesByText.set(text, [...others, `${name} ${version}`]);
  }
  const rule = '-'.repeat(72);
  const notices = [...namesByText].map(
    ([text, names]) => `${rule}\n${names.join('\n')}\n\n${text}\n`,
  );
  const opening =
    'This copy of Falling Classes may hold any of these libraries.\n';
  return [opening, ...notices].join('\n');
}

function importedPackages(): string[] {
  const { devDependencies } = readJson('package.json');
  const src = join(root, 'src');
  const specifiers = readdirSync(src, { recursive: true, encoding: 'utf8' })
    .filter((path) => /\.tsx?$/.test(path) && !/^classroom.build/.test(path))
    .map((path) => readFileSync(join(src, path), 'utf8'))
    .flatMap((text) => ts.preProcessFile(text).importedFiles)
    .map(({ fileName }) => `${fileName}/`);
  return Object.keys(devDependencies).filter((name) =>
    specifiers.some((specifier) => specifier.startsWith(`${name}/`)),
  );
}

/** The folders of these packages, and of all that they depend on. */
function withDependencies(names: string[]): Set<string> {
  const folders = new Set(names.map((name) => `node_modules/${name}`));
  for (const folder of folders) {
    const { dependencies = {} } = readJson(folder, 'package.json');
    for (const name of Object.keys(dependencies)) {
      folders.add(folderOf(name, folder));
    }
  }
  return folders;
}

/** As Node finds it: in the nearest node_modules above its user. */
function folderOf(name: string, user: string): string {
  const nearest = [user, 'node_modules', name].filter(Boolean).join('/');
  if (user === '' || existsSync(join(root, nearest))) return nearest;
  const above = user.slice(0, Math.max(0, user.lastIndexOf('/node_modules/')));
  return folderOf(name, above);
}

function licenceOf(folder: string): string {
  const texts = readdirSync(join(root, folder))
    .filter((name) => licenceFile.test(name))
    .map((name) => readFileSync(join(root, folder, name), 'utf8'))
    .map((text) => text.replaceAll('\r', '').trim());
  if (texts.length > 0) return texts.join('\n\n');
  const { license } = readJson(folder, 'package.json');
  return `Licensed under ${license}. Its package carries no text of that.`;
}

function readJson(...path: string[]): ReturnType<typeof JSON.parse> {
  return JSON.parse(readFileSync(join(root, ...path), 'utf8'));
}
