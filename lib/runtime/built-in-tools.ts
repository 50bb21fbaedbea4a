import * as z from "zod/mini";
import type { Tool } from "@/lib/skill/tools";
import { SPEECH_LENGTH } from "./ctx/serve-request";
import { toViewerCommand, type ViewerMethod } from "./ctx/viewer-command";
import { EXPRESSIONS, LOOK_TARGETS } from "./host";
import { AGENT_MEMORY } from "./memories";
import type { Services, ToolCall } from "./skill";
import { failure, type ToolResult } from "./tool-result";

export interface BuiltInTool extends Tool {
  run(services: Services, call: ToolCall, args: unknown): Promise<ToolResult>;
}

function explain(issue: z.core.$ZodRawIssue): string {
  if (issue.input === undefined) return "is required";
  if (issue.code === "invalid_type") return `must be ${issue.expected}`;
  if (issue.code === "invalid_value") return `must be one of ${issue.values.map((v) => `"${String(v)}"`).join(", ")}`;
  if (issue.code === "too_big") return `is over the limit of ${issue.maximum}`;
  return issue.code === "too_small" ? `is under the minimum of ${issue.minimum}` : "is not valid";
}

function define<Shape extends z.core.$ZodShape>(
  name: string,
  description: string,
  shape: Shape,
  act: (services: Services, args: z.output<z.ZodMiniObject<Shape>>, call: ToolCall) => unknown,
): BuiltInTool {
  const schema = z.object(shape);
  const { $schema: _, ...input_schema } = z.toJSONSchema(schema, { io: "input" });
  return {
    name,
    description,
    input_schema,
    async run(services, call, args) {
      const parsed = z.safeParse(schema, args, { error: explain });
      if (!parsed.success) {
        const problems = parsed.error.issues.map(({ path, message }) => `"${path.join(".")}" ${message}`);
        return failure(`Invalid arguments for ${name}: ${problems.join("; ")}.`);
      }
      call.trace({ kind: "args", args: parsed.data });
      await act(services, parsed.data, call);
      return { ok: true };
    },
  };
}

function show({ host: { viewer } }: Services, method: ViewerMethod, ...args: unknown[]): void {
  const command = toViewerCommand(method, args, viewer.animations());
  if (!command) throw new Error(`There is no animation called ${args[0]}. Use ${viewer.animations().join(", ")}.`);
  viewer.command(command);
}

const milliseconds = z.optional(z.number().check(z.minimum(0)));
const metres = z._default(z.number(), 0);
const label = z.optional(z.string());

export const BUILT_IN_TOOLS: readonly BuiltInTool[] = [
  define("wave", "Wave at the visitor.", { duration_ms: milliseconds }, (services, options) =>
    show(services, "viewer.playAnimationByHint", "wave", options),
  ),
  define(
    "lookAt",
    "Look at the visitor, the camera or the middle of the stage.",
    { target: z._default(z.enum(LOOK_TARGETS), "user") },
    (services, { target }) => show(services, "viewer.lookAt", target),
  ),
  define(
    "play_clip",
    "Play a gesture or an animation clip by its name.",
    { name: z.string(), loop: z.optional(z.boolean()), fade_ms: milliseconds },
    (services, args) => show(services, "viewer.playClipByName", args.name, args),
  ),
  define(
    "setExpression",
    "Change the facial expression.",
    { preset: z.enum(EXPRESSIONS), intensity: z._default(z.number().check(z.minimum(0), z.maximum(1)), 1) },
    (services, { preset, intensity }) => show(services, "viewer.setExpression", preset, intensity),
  ),
  define(
    "moveTo",
    "Walk to a point, in metres from the middle of the stage.",
    { x: metres, y: metres, z: metres },
    (services, point) => show(services, "viewer.moveTo", point),
  ),
  define(
    "speak",
    "Say something aloud.",
    { text: z.string().check(z.maxLength(SPEECH_LENGTH)) },
    ({ host }, args, call) => host.speak(args.text, call.requester),
  ),
  define(
    "remember",
    "Remember something about the visitor under a key.",
    { key: z.string().check(z.minLength(1)), name: label, description: label, type: label, body: z.string() },
    async ({ memories }, { key, ...entry }) => {
      const book = await memories.open(AGENT_MEMORY);
      memories.change(AGENT_MEMORY, book, () => book.write(key, entry), { key, type: entry.type ?? "value" });
    },
  ),
];
