import { useRouter } from "next/navigation";
import { useCallback, useEffect, useState } from "react";
import { toast } from "sonner";

type Request<Answer> = (param: { agentId: string }) => Promise<Answer>;

/** Each answer replaces the last whole, so requests take turns, even across a visit to another page and back. */
let lastRequest: Promise<unknown> = Promise.resolve();

function inTurn<Answer>(request: () => Promise<Answer>): Promise<Answer> {
  const answer = lastRequest.then(request, request);
  lastRequest = answer;
  return answer;
}

/** Something of an agent's as the server last gave it, and the way to send a request that answers with it. */
export function useAnswer<Answer>(agentId: string, initial: Answer, read: Request<Answer>) {
  const router = useRouter();
  const [answer, setAnswer] = useState(initial);
  const [sending, setSending] = useState(0);

  const send = useCallback(
    async (request: Request<Answer>) => {
      setSending((before) => before + 1);
      const next = await inTurn(() => request({ agentId })).finally(() => setSending((before) => before - 1));
      setAnswer(next);
      // The server's part of this page follows, and the Back button does not show other pages as they were.
      router.refresh();
      return next;
    },
    [agentId, router],
  );

  useEffect(() => {
    // Another tab may have enabled a skill, replaced a draft's files or added a model.
    const reload = () =>
      inTurn(() => read({ agentId })).then(setAnswer, ({ message }) => toast.error(message, { id: "reload" }));
    void reload();
    addEventListener("focus", reload);
    return () => removeEventListener("focus", reload);
  }, [agentId, read]);

  return { answer, send, busy: sending > 0 };
}
