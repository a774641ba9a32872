/** A wrong call or bad input. Its message is the whole explanation, so it is shown with no stack trace. */
export class InputError extends Error {}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
