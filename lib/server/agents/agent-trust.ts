import { z } from "zod";
import type { Address } from "@/lib/skill/bundle";
import { TRUST_POLICIES, type Trust, type TrustPolicy } from "@/lib/skill/trust";
import type { Agent } from "../db/generated/client";
import { addressSchema } from "../field-schemas";
import { officialPublisher } from "../registry/official-publisher";

export const trustSettingsSchema = z.strictObject({
  policy: z.enum(TRUST_POLICIES),
  whitelist: z.array(addressSchema).max(1000),
});
export type TrustSettings = z.output<typeof trustSettingsSchema>;

export const trustSchema = trustSettingsSchema.extend({
  owners: z.array(addressSchema),
  official: addressSchema.optional(),
});

export const refusalSchema = z.object({ reason: z.string(), fix: z.enum(["sign", "trust-publisher"]) });

export const WITH_OWNERS = { select: { members: { where: { role: "owner" }, select: { address: true } } } } as const;

export function trustOf(agent: Agent & { workspace: { members: { address: string }[] } }): Trust {
  const policy: TrustPolicy = agent.trustPolicy === "ownedOnly" ? "owned-only" : agent.trustPolicy;
  const owners = agent.workspace.members.map(({ address }) => address as Address);
  return { policy, owners, whitelist: agent.whitelist as Address[], official: officialPublisher() };
}

export function trustColumns({ policy, whitelist }: TrustSettings): Pick<Agent, "trustPolicy" | "whitelist"> {
  return { trustPolicy: policy === "owned-only" ? "ownedOnly" : policy, whitelist: [...new Set(whitelist)] };
}

/** The least change that admits this publisher. A list left over from before `owned-only` does not come back with it. */
export function admitting(trust: Trust, publisher: Address): TrustSettings {
  return {
    policy: trust.policy === "any" ? "any" : "whitelist",
    whitelist: [...(trust.policy === "owned-only" ? [] : trust.whitelist), publisher],
  };
}
