/** A mistake that the user can mend. Only its message is shown. */
export class UserError extends Error {}
