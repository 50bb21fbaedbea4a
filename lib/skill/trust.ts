import { type Address, shortAddress } from "./bundle";
import { SkillError } from "./skill-error";

export const TRUST_POLICIES = ["owned-only", "whitelist", "any"] as const;
export type TrustPolicy = (typeof TRUST_POLICIES)[number];

export interface Trust {
  policy: TrustPolicy;
  owners: Address[];
  /** Counts only under the `whitelist` policy. */
  whitelist: Address[];
  /** The key of the instance's official skills, which pass every policy on its agents. */
  official?: Address;
}

export interface TrustSubject {
  name: string;
  /** From a verified signature, never from the `author` field alone. */
  signer: Address | null;
  runsCode: boolean;
}

export interface Refusal {
  reason: string;
  fix: "sign" | "trust-publisher";
}

/** Whether the policy vouches for this signer by name. `any` lets everyone in, but vouches for no one new. */
export function trustsSigner(trust: Trust, signer: Address | null): boolean {
  if (signer === null) return false;
  if (signer === trust.official || trust.owners.includes(signer)) return true;
  return trust.policy === "whitelist" && trust.whitelist.includes(signer);
}

/** Under `any`, every skill stays sandboxed, whoever signed it. */
export function allowsMainThread(trust: Trust, signer: Address | null): boolean {
  return trust.policy !== "any" && trustsSigner(trust, signer);
}

/** Gives null when the skill may install, and otherwise why not and what would fix it. */
export function judgeTrust({ name, signer, runsCode }: TrustSubject, trust: Trust): Refusal | null {
  if (!runsCode || trust.policy === "any" || trustsSigner(trust, signer)) return null;
  const allowed = trust.policy === "whitelist" ? "an owner or a trusted publisher" : "an owner";
  const rule = `this agent (${trust.policy}) only runs code signed by ${allowed}`;
  if (signer === null) return { fix: "sign", reason: `${name} is not signed, and ${rule}. Sign it with your wallet.` };
  return {
    fix: "trust-publisher",
    reason: `${name} is signed by ${shortAddress(signer)}, and ${rule}. Trust this publisher, or fork it and sign it as your own.`,
  };
}

export function assertTrusted(subject: TrustSubject, trust: Trust): void {
  const refusal = judgeTrust(subject, trust);
  if (refusal) throw new SkillError("untrusted", refusal.reason);
}
