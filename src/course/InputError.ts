/** Something that a user gave cannot be used. The message says why. */
export class InputError extends Error {}
