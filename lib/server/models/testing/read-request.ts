const blocksOf = (content) => (typeof content === "string" ? [{ type: "text", text: content }] : (content ?? []));
const ofType = (content, type) => blocksOf(content).filter((block) => block.type === type);
const textOf = (content) =>
  ofType(content, "text")
    .map(({ text }) => text)
    .join("\n\n");

const READERS = {
  openai: ({ messages, tools = [] }) => ({
    system: textOf(messages.find(({ role }) => role === "system")?.content),
    tools: tools.map(({ function: { name, description, parameters } }) => ({
      name,
      description,
      input_schema: parameters,
    })),
    messages: messages
      .filter(({ role }) => role !== "system")
      .map(({ role, content, tool_calls = [], tool_call_id }) => ({
        role,
        text: role === "tool" ? "" : textOf(content),
        calls: tool_calls.map(({ id, function: call }) => ({ id, name: call.name, args: JSON.parse(call.arguments) })),
        results: role === "tool" ? [{ id: tool_call_id, text: content }] : [],
      })),
  }),
  anthropic: ({ system, messages, tools = [] }) => ({
    system: textOf(system),
    tools: tools.map(({ name, description, input_schema }) => ({ name, description, input_schema })),
    messages: messages.map(({ role, content }) => ({
      role,
      text: textOf(content),
      calls: ofType(content, "tool_use").map(({ id, name, input }) => ({ id, name, args: input })),
      results: ofType(content, "tool_result").map((block) => ({ id: block.tool_use_id, text: textOf(block.content) })),
    })),
  }),
};

/** A request in one shape, whichever provider it was meant for. */
export function readRequest(provider, body) {
  const request = READERS[provider](body);
  return { ...request, results: request.messages.flatMap(({ results }) => results.map(({ text }) => text)) };
}

/** Why the real providers would answer this request with a 400, if they would. */
export function faultOf({ tools, messages }) {
  const names = tools.map(({ name }) => name);
  if (names.some((name) => !/^[\w-]{1,64}$/.test(name)) || new Set(names).size < names.length) return "bad tool name";
  if (
    tools.some(({ input_schema: schema }) => schema.type !== "object" || schema.anyOf || schema.oneOf || schema.allOf)
  ) {
    return "a tool's schema must be a plain object";
  }
  if (messages[0]?.role !== "user" || messages.at(-1).role === "assistant") return "must begin and end with the user";
  const open = new Set();
  for (const { role, text, calls, results } of messages) {
    if (!text && calls.length + results.length === 0) return "empty message";
    if (results.some(({ id }) => !open.delete(id))) return "a result without its call";
    if (role !== "tool" && open.size > 0) return "a call without its result";
    for (const { id } of calls) open.add(id);
  }
  return open.size > 0 ? "a call without its result" : undefined;
}
