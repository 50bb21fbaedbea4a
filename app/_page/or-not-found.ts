import { notFound } from "next/navigation";
import { isShownError } from "@/lib/server/app-error";

/** For `.catch`: shows the not-found page for what the server would not give, and lets other errors through. */
export function orNotFound(error: unknown): never {
  if (isShownError(error) && error.code === "not_found") notFound();
  throw error;
}
