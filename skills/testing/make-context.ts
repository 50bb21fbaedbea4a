import { vi } from "vitest";

/** A handler's `ctx` that records what the character was told to do. */
export function makeContext(overrides = {}) {
  const memory = new Map();
  const spoken = [];
  const played = [];
  return {
    spoken,
    played,
    skillConfig: {},
    speak: async (text) => spoken.push(text),
    memory: { read: (key) => memory.get(key) ?? null, write: (key, value) => memory.set(key, value) },
    viewer: { lookAt: vi.fn(), setExpression: vi.fn(), playAnimationByHint: (hint) => played.push(hint) },
    ...overrides,
  };
}
