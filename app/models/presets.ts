import type { EndpointView } from "@/lib/server/models/endpoint-view";

export interface Preset extends Pick<EndpointView, "provider" | "baseUrl"> {
  name: string;
  needsKey: boolean;
  /** Examples of how this provider spells its models. */
  model: string;
  embeddingModel?: string;
}

const COMPATIBLE = { provider: "openai", needsKey: false } as const;

export const ANTHROPIC: Preset = {
  name: "Anthropic",
  provider: "anthropic",
  baseUrl: "https://api.anthropic.com/v1",
  needsKey: true,
  model: "claude-sonnet-4-5",
};

const OTHER: Preset = { ...COMPATIBLE, name: "Other", baseUrl: "", model: "model-name" };

export const PRESETS: Preset[] = [
  ANTHROPIC,
  {
    ...COMPATIBLE,
    name: "OpenAI",
    baseUrl: "https://api.openai.com/v1",
    needsKey: true,
    model: "gpt-4.1-mini",
    embeddingModel: "text-embedding-3-small",
  },
  {
    ...COMPATIBLE,
    name: "OpenRouter",
    baseUrl: "https://openrouter.ai/api/v1",
    needsKey: true,
    model: "openai/gpt-4.1-mini",
  },
  {
    ...COMPATIBLE,
    name: "Ollama",
    baseUrl: "http://localhost:11434/v1",
    model: "qwen3:8b",
    embeddingModel: "nomic-embed-text",
  },
  { ...COMPATIBLE, name: "llama.cpp", baseUrl: "http://localhost:8080/v1", model: "default" },
  OTHER,
];

export function presetOf({ provider, baseUrl }: EndpointView): Preset {
  return provider === "anthropic"
    ? ANTHROPIC
    : (PRESETS.find((preset) => preset.provider === provider && preset.baseUrl === baseUrl) ?? OTHER);
}
