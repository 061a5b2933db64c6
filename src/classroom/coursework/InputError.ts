/** Something that a user gave cannot be used. The message says why. */
export class InputError extends Error {}

/** Does the task. If its input cannot be used, the message begins with `name`. */
export async function naming<Result>(
  name: string,
  task: () => Promise<Result>,
): Promise<Result> {
  try {
    return await task();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(`${name}: ${error.message}`);
  }
}
