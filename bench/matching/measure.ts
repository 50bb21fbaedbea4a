/** Prints how well and how fast messages are matched to the official skills' tools, with and without the model. */
import { type MatchableTool, matchTools } from "@/lib/server/brain/match-tools";
import { ensureModelFolder } from "@/lib/server/embeddings/testing/ensure-model-folder";
import { officialTools } from "@/lib/server/embeddings/testing/official-tools";
import { openTestInstance } from "@/lib/server/instance/testing/open-test-instance";
import heldOut from "./held-out.json";
import tuning from "./tuning.json";

/** Messages by the tool that they ask for, or by "none". */
type Messages = Record<string, string[]>;

async function timed<Result>(work: () => Promise<Result>): Promise<Result & { ms: number }> {
  const start = performance.now();
  return { ...(await work()), ms: performance.now() - start };
}

async function measure(messages: Messages, tools: MatchableTool[]) {
  const results = [];
  for (const [label, texts] of Object.entries(messages)) {
    for (const text of texts) results.push({ label, ...(await timed(() => matchTools(text, tools))) });
  }
  const requests = results.filter(({ label }) => label !== "none");
  const others = results.filter(({ label }) => label === "none");
  const times = results.map(({ ms }) => ms).sort((a, b) => a - b);
  const percentile = (share: number) => times[Math.floor(times.length * share)]?.toFixed(1);
  const share = <Result>(all: Result[], test: (result: Result) => unknown) =>
    `${all.filter(test).length}/${all.length}`;
  return {
    "right tool": share(requests, ({ label, match }) => match?.tool === label),
    "or first offer": share(requests, ({ label, match, suggestions }) => (match?.tool ?? suggestions[0]) === label),
    "wrong tool": share(requests, ({ label, match }) => match && match.tool !== label),
    "unasked match": share(others, ({ match }) => match),
    "p50, p95 ms": `${percentile(0.5)}, ${percentile(0.95)}`,
  };
}

const tools = await officialTools();
for (const [method, model] of Object.entries({ keywords: "off", meaning: await ensureModelFolder() })) {
  const instance = await openTestInstance({ TROUPE_EMBEDDING_MODEL: model });
  const { ms } = await timed(() => matchTools("hello", tools));
  console.log(`By ${method}; the first message took ${ms.toFixed(0)} ms`);
  console.table({ tuning: await measure(tuning, tools), "held out": await measure(heldOut, tools) });
  await instance.close();
}
