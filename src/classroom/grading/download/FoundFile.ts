import { isAnswerFile } from '../../checker/answerFiles';
import type { Files } from '../../checker/Course';
import type { Manifest } from '../../coursework/handIn';
import type { Path } from './Entry';
import type { WorkspaceSettings } from '../../coursework/workspaceSettings';
import { hasLabel } from '../../coursework/exerciseId';

/** A workspace or a hand-in: whatever holds `exercises/NN-name/`. */
export interface FoundWork {
  kind: 'work';
  path: Path;
  /** By the name of the exercise's folder. */
  answers: Record<string, Files>;
  /** The exercises that have a file past the limit. */
  tooBig: string[];
  manifest?: Manifest;
  /** What a workspace says of itself. */
  settings?: WorkspaceSettings;
  /** What a hand-in has under `tutorial/`. */
  project?: Files;
  /** When an answer file last changed. */
  time: number;
}

/** Anything else. `refused` may be work, but could not be read. */
export interface OtherFile {
  kind: 'folder' | 'file' | 'link' | 'outside' | 'refused';
  path: Path;
  reason?: string;
  /** Set if it is plainly an exercise's file, outside that one's folder. */
  loose?: FoundWork;
  receipt?: Receipt;
}

/** Whose an attempt is, by the text that Blackboard puts beside it. */
export interface Receipt {
  name: string;
  id: string;
}

export type FoundFile = FoundWork | OtherFile;

export function isWork(file: FoundFile): file is FoundWork {
  return file.kind === 'work';
}

/** Where a file belongs: `top/exercises/id/file`. */
export interface AnswerPath {
  top: Path;
  id: string;
  file: string;
}

export function splitAnswerPath(path: Path): AnswerPath | undefined {
  const at = exercisesAt(path);
  const file = path.slice(at + 2).join('/');
  if (at < 0 || !isAnswerFile(file)) return;
  return { top: path.slice(0, at), id: path[at + 1].toLowerCase(), file };
}

/** The last one, because a workspace may have been copied into itself. */
export function exercisesAt(path: Path): number {
  const names = path.map((name) => name.toLowerCase());
  return names
    .map((name, at) => name === 'exercises' && hasLabel(names[at + 1] ?? ''))
    .lastIndexOf(true);
}
