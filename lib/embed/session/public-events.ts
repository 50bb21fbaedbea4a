import type { AgentSession, SessionEvent } from "./session";

const PRIVATE_EVENTS = new Set<SessionEvent["type"]>([
  "trace",
  "session:changed",
  "conversation:changed",
  "skill:failed",
  "voice:caption",
]);

export const isPublic = ({ type }: SessionEvent) => !PRIVATE_EVENTS.has(type);

/** A session's public events by name, for code that is not Troupe's: a listener that throws disturbs nothing. */
export function createProtocolBus(session: Pick<AgentSession, "on">) {
  return {
    /** Gives the function that stops listening. */
    on: (type: string, listener: (detail: unknown) => void) =>
      session.on((event) => {
        if (event.type !== type || !isPublic(event)) return;
        try {
          listener(event.detail);
        } catch (error) {
          console.error(`A listener for ${type} threw.`, error);
        }
      }),
  };
}
