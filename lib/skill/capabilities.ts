/** The names that `requires.capabilities` may use, by the part of an agent that provides them. */
export const CAPABILITIES = {
  always: ["viewer", "animation", "speak", "tts", "memory", "fetch", "network", "call"],
  llm: ["llm"],
  listen: ["listen", "microphone", "stt"],
} as const;
