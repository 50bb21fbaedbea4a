import { z } from "zod";
import type { VisitorCall } from "@/lib/runtime/turn-protocol";
import { idSchema, textSchema } from "../field-schemas";
import { instance } from "../instance/instance";
import { newId } from "../new-id";
import { PAGE_SKILLS, recordUsage, THE_AGENT } from "../usage/record-usage";
import { limitStorage } from "../visitors/limit-storage";
import { limitVisitor } from "../visitors/limit-visitor";
import type { Visitor } from "../visitors/visitor";
import { holdOrBegin } from "./hold-conversation";
import { keepArgs, keepResult, resultSchema } from "./stored-values";

export const visitorCallSchema = z.strictObject({
  conversationId: idSchema.optional(),
  tool: textSchema(64).min(1),
  skill: textSchema(4096).optional().describe("The key of its skill. Left out for a built-in tool."),
  args: z.any(),
  result: resultSchema,
});

/** Adds a tool that the visitor ran. The model reads it as something that the visitor says, which is all that it is. */
export async function recordVisitorCall(visitor: Visitor, call: VisitorCall): Promise<{ conversationId: string }> {
  await limitVisitor(visitor, "records");
  const [args, result] = [keepArgs(call.args), keepResult(call.result)];
  await limitStorage(visitor, [args, result]);
  const { agentId, lock } = visitor.mind;
  const locked = lock.find(({ key }) => key === call.skill);
  const unlocked = call.skill === undefined ? THE_AGENT : PAGE_SKILLS;
  const spender = locked ? { skillKey: locked.key, name: locked.name } : unlocked;

  const conversationId = await instance().db.$transaction(async (tx) => {
    const id = await holdOrBegin(tx, visitor, { conversationId: call.conversationId, title: `/${call.tool}` });
    const stored = {
      id: newId(),
      runner: "visitor" as const,
      tool: call.tool,
      skill: locked?.name,
      skillKey: spender.skillKey,
    };
    const calls = { create: { ...stored, args, result } };
    await tx.message.create({ data: { id: newId(), conversationId: id, role: "user", calls } });
    return id;
  });
  await recordUsage(agentId, spender, { toolCalls: 1, toolFailures: call.result.ok ? 0 : 1 });
  return { conversationId };
}
