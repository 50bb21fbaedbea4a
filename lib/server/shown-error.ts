import { isShownError } from "./app-error";
import { instance } from "./instance/instance";
import { newId } from "./new-id";

/** What to tell the user. An unexpected error is logged, and the user gets only the id to quote. */
export function shownMessage(error: unknown): string {
  if (isShownError(error)) return error.message;
  const id = newId();
  instance().log.error({ err: error, id }, "Unexpected error");
  return `Something went wrong on the server. Its log has the cause under ${id}.`;
}
