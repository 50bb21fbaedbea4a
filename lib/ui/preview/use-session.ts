import { useEffect, useRef, useState } from "react";
import type { Avatar } from "@/lib/avatar/avatar";
import type { AgentDescription } from "@/lib/embed/agent-description";
import { createProtocolBus } from "@/lib/embed/session/public-events";
import type { AgentSession } from "@/lib/embed/session/session";
import { addTrace, type TracedCall } from "./trace-log";

declare global {
  interface Window {
    /** Lets authors call a tool, and hear its events, from the browser's console while a preview is shown. */
    VIEWER?: { agent_skills: Pick<AgentSession, "perform">; agent_protocol: ReturnType<typeof createProtocolBus> };
  }
}

const loadParts = () =>
  Promise.all([import("@/lib/embed/session/create-session"), import("@/lib/embed/chat/define-chat-panel")]);

/** The same session that an embed runs, with what it says and traces as React state. */
export function useSession(description: AgentDescription, agentId?: string) {
  const avatar = useRef<Avatar>(undefined);
  const [session, setSession] = useState<AgentSession>();
  const [error, setError] = useState<Error | null>(null);
  const [calls, setCalls] = useState<TracedCall[]>([]);
  const [caption, setCaption] = useState("");

  useEffect(() => {
    let ended = false;
    let started: AgentSession | undefined;
    loadParts()
      .then(([{ createSession }, { defineChatPanel }]) => {
        if (ended) return;
        defineChatPanel();
        started = createSession({
          host: location.origin,
          memoryKey: agentId ? `preview:${agentId}` : null,
          preview: { agentId },
          onAvatar: (command) => avatar.current?.command(command),
        });
        started.on((event) => {
          if (event.type === "trace") setCalls((before) => addTrace(before, event.detail));
          if (event.type === "voice:caption") setCaption(event.detail.text ?? "");
        });
        setSession(started);
      })
      .catch((cause) => setError(new Error("The chat did not load. Reload the page to try again.", { cause })));
    return () => {
      ended = true;
      started?.dispose();
    };
  }, [agentId]);

  useEffect(() => {
    if (!session) return;
    void session.update(description);
    window.VIEWER = { agent_skills: { perform: session.perform }, agent_protocol: createProtocolBus(session) };
    return () => {
      delete window.VIEWER;
    };
  }, [session, description]);

  return { session, error, avatar, caption, calls, clearCalls: () => setCalls([]) };
}
