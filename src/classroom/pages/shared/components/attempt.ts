import { Emitter } from '../../../../ui/Emitter';
import { InputError } from '../../../coursework/InputError';

/** Why an action failed. `Notices` shows it, or the dialog that is open. */
export const problems = new Emitter<string>();

/**
 * Does what the user asked for, or says why not. One listener for the whole
 * page would not do: opened from disk, it gets no `unhandledrejection`.
 */
export async function attempt(action: () => unknown): Promise<void> {
  try {
    await action();
  } catch (error) {
    problems.emit(messageOf(error));
    if (!(error instanceof InputError)) throw error;
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
