import { type Address, shortAddress } from "@/lib/skill/bundle";
import { starterAgent } from "../agents/starter-agent";
import { isUniqueViolation } from "../app-error";
import { instance } from "../instance/instance";
import { newId } from "../new-id";

/** On a wallet's first sign-in, makes its account, its workspace and a first agent, all or none. */
export async function ensureAccount(address: Address): Promise<void> {
  const { db } = instance();
  if (await db.account.findUnique({ where: { address } })) return;

  const workspace = { id: newId(), name: shortAddress(address), agents: { create: await starterAgent() } };
  try {
    await db.account.create({
      data: { address, memberships: { create: { role: "owner", workspace: { create: workspace } } } },
    });
  } catch (error) {
    // Another request for the same wallet got there first.
    if (!isUniqueViolation(error)) throw error;
  }
}
