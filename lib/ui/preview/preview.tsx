"use client";

import { type CSSProperties, useEffect, useRef } from "react";
import type { AgentDescription } from "@/lib/embed/agent-description";
import type { AgentSession } from "@/lib/embed/session/session";
import { Button } from "../kit/button";
import { ErrorNotice } from "../kit/notice";
import { Stage } from "./stage";
import { Trace } from "./trace";
import { useSession } from "./use-session";

const CHAT_THEME: CSSProperties & Record<`--${string}`, string> = {
  "--agent-accent": "var(--color-accent)",
  "--agent-surface": "var(--color-surface)",
  "--agent-on-surface": "var(--color-ink)",
  "--agent-chat-font": "var(--font-sans)",
};

function Chat({ session }: { session: AgentSession }) {
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const panel = document.createElement("troupe-chat");
    panel.session = session;
    box.current?.append(panel);
    return () => {
      panel.session = undefined;
      panel.remove();
    };
  }, [session]);
  return <div ref={box} className="h-full" style={CHAT_THEME} />;
}

interface Props {
  description: AgentDescription;
  /** The agent whose brain answers. A stand-in has none. */
  agentId?: string;
}

/** An agent as a visitor would meet it, with a trace of what its tools do. */
export function Preview({ description, agentId }: Props) {
  const { session, error, avatar, caption, calls, clearCalls } = useSession(description, agentId);
  return (
    <section
      aria-label="Preview"
      className="card grid grid-cols-1 overflow-hidden sm:h-[40rem] sm:grid-cols-2 sm:grid-rows-[minmax(0,3fr)_minmax(0,2fr)] lg:h-full lg:max-xl:grid-cols-[minmax(0,2fr)_minmax(0,3fr)] lg:grid-rows-[minmax(0,2fr)_minmax(0,1fr)]"
    >
      <Stage
        name={description.name}
        character={description.character}
        caption={caption}
        className="max-sm:h-72"
        onAvatar={(drawn) => {
          avatar.current = drawn;
          drawn.command({ type: "play", hint: "wave" });
        }}
      />
      <div className="max-sm:h-96 max-sm:border-t sm:border-l">
        {session ? (
          <Chat session={session} />
        ) : (
          <div className="p-4">
            {error ? (
              <ErrorNotice error={error} />
            ) : (
              <div
                role="status"
                aria-label="Loading the chat"
                className="h-10 w-3/4 rounded-xl bg-sunken motion-safe:animate-pulse"
              />
            )}
          </div>
        )}
      </div>
      <section aria-label="Trace" className="flex flex-col border-t bg-page max-sm:max-h-72 sm:col-span-2">
        <div className="flex h-10 shrink-0 items-center justify-between border-b pr-1.5 pl-4">
          <h2 className="text-[13px] font-medium">Trace</h2>
          {calls.length > 0 && (
            <Button variant="ghost" size="small" aria-label="Clear trace" onClick={clearCalls}>
              Clear
            </Button>
          )}
        </div>
        <div className="min-h-0 flex-1 overflow-y-auto">
          <Trace calls={calls} />
        </div>
      </section>
    </section>
  );
}
