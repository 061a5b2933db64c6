import { CheckerFault } from '../checker/worker/WorkerClient';
import { InputError } from '../coursework/InputError';
import { printable } from '../checker/verdictText';

const fileProblems: Record<string, string> = {
  EACCES: 'you do not have permission',
  EBUSY: 'another program is using it',
  EEXIST: 'a file of that name is in the way',
  EISDIR: 'it is a folder, not a file',
  ENAMETOOLONG: 'the name is too long',
  ENOENT: 'it does not exist',
  ENOSPC: 'the disk is full',
  ENOTDIR: 'a part of that path is a file, not a folder',
  EPERM: 'you do not have permission, or another program is using it',
  EROFS: 'the disk is read-only',
};

/** Any error in words for the user. Only our own faults show a stack. */
export function errorText(error: unknown): string {
  if (error instanceof InputError) {
    return printable(error.message);
  }
  const { code, path, message, stack } = Object(error);
  if (Object.hasOwn(fileProblems, code)) {
    const what = path ?? 'a file';
    return printable(`Could not use ${what}: ${fileProblems[code]}.`);
  }
  return (
    'Falling Classes itself went wrong. This says nothing about your work.\n' +
    printable(error instanceof CheckerFault ? message : (stack ?? `${error}`))
  );
}
