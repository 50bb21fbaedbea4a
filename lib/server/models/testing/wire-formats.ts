const event = (data, name) => `${name ? `event: ${name}\n` : ""}data: ${JSON.stringify(data)}\n\n`;
const words = (text = "") => text.match(/\s*\S+/g) ?? [];
const halves = (text) => [text.slice(0, text.length >> 1), text.slice(text.length >> 1)];
const argumentsOf = ({ args = {} }) => (typeof args === "string" ? args : JSON.stringify(args));

/** Each provider's stream for one reply: its content, and the ending that a cut stream never sends. */
export const WIRE_FORMATS = {
  openai({ text, calls = [], usage, tooLong }) {
    const chunk = (delta, finish_reason = null) => event({ id: "mock", choices: [{ index: 0, delta, finish_reason }] });
    const callChunks = (call, index) => [
      chunk({
        tool_calls: [{ index, id: `call_${index}`, type: "function", function: { name: call.name, arguments: "" } }],
      }),
      ...halves(argumentsOf(call)).map((part) => chunk({ tool_calls: [{ index, function: { arguments: part } }] })),
    ];
    const counted =
      usage &&
      event({ id: "mock", choices: [], usage: { prompt_tokens: usage.input, completion_tokens: usage.output } });
    return {
      content: [
        chunk({ role: "assistant" }),
        ...words(text).map((content) => chunk({ content })),
        ...calls.flatMap(callChunks),
      ],
      ending: [
        chunk({}, tooLong ? "length" : calls.length > 0 ? "tool_calls" : "stop"),
        counted ?? "",
        "data: [DONE]\n\n",
      ],
    };
  },

  anthropic({ text, calls = [], usage, tooLong }) {
    const named = (type, fields = {}) => event({ type, ...fields }, type);
    const blocks = [
      ...(text ? [[{ type: "text", text: "" }, words(text).map((word) => ({ type: "text_delta", text: word }))]] : []),
      ...calls.map((call, index) => [
        { type: "tool_use", id: `toolu_${index}`, name: call.name, input: {} },
        halves(argumentsOf(call)).map((partial_json) => ({ type: "input_json_delta", partial_json })),
      ]),
    ];
    const stop_reason = tooLong ? "max_tokens" : calls.length > 0 ? "tool_use" : "end_turn";
    return {
      content: [
        named("message_start", {
          message: { id: "mock", role: "assistant", content: [], usage: { input_tokens: usage?.input ?? 0 } },
        }),
        ...blocks.flatMap(([content_block, deltas], index) => [
          named("content_block_start", { index, content_block }),
          ...deltas.map((delta) => named("content_block_delta", { index, delta })),
          named("content_block_stop", { index }),
        ]),
      ],
      ending: [
        named("message_delta", { delta: { stop_reason }, usage: { output_tokens: usage?.output ?? 0 } }),
        named("message_stop"),
      ],
    };
  },
};
