import { failure } from "@/lib/runtime/tool-result";
import type { StoredMessage } from "@/lib/runtime/turn-protocol";
import type { NewEntry } from "./transcript";

const UNFINISHED = failure("The page was closed before this call ended. It may have run.");

function wordsOf({ id, role, text: content, status, error, suggestions, thumb }: StoredMessage): NewEntry[] {
  if (role === "user") return content ? [{ kind: "message", role, content, suggestions }] : [];
  const answer = { kind: "answer", storedId: id, content, suggestions, thumb } as const;
  if (status === "failed") return [{ ...answer, status, note: error ?? undefined }];
  if (status === "unfinished") return [{ ...answer, status: "done", note: "Stopped." }];
  return content ? [{ ...answer, status }] : [];
}

/** A stored message as the visitor saw it. No call is ever run again by restoring it. */
export function restoredEntries(message: StoredMessage): NewEntry[] {
  const calls = message.calls
    .filter(({ runner }) => runner !== "server")
    .map(
      ({ tool, args, result }): NewEntry => ({
        kind: "call",
        tool,
        status: "done",
        args,
        result: result ?? UNFINISHED,
      }),
    );
  return [...wordsOf(message), ...calls];
}
