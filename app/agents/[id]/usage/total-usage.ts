import type { UsageView } from "@/lib/server/usage/read-usage";

export function totalUsage(items: UsageView["items"]) {
  const sum = (field: Exclude<keyof (typeof items)[number], "day" | "skillKey" | "name">) =>
    items.reduce((total, item) => total + item[field], 0);
  return {
    modelCalls: sum("modelCalls"),
    inputTokens: sum("inputTokens"),
    cachedTokens: sum("cachedTokens"),
    outputTokens: sum("outputTokens"),
    tokens: sum("inputTokens") + sum("outputTokens"),
    toolCalls: sum("toolCalls"),
    toolFailures: sum("toolFailures"),
    toolMs: sum("toolMs"),
  };
}
