"use client";

import { X } from "lucide-react";
import type { TrustSettings } from "@/lib/server/agents/agent-trust";
import { type Address, shortAddress, toAddress } from "@/lib/skill/bundle";
import { AddEntry } from "@/lib/ui/kit/add-entry";
import { Button } from "@/lib/ui/kit/button";
import { ChoiceList } from "@/lib/ui/kit/choice";
import { Identicon } from "@/lib/ui/wallet/identicon";

const POLICIES = [
  {
    value: "owned-only",
    tag: "owned-only",
    label: "Only mine",
    text: "Runs code signed by your wallet, and the official skills.",
  },
  {
    value: "whitelist",
    tag: "whitelist",
    label: "Publishers I trust",
    text: "Also runs code signed by the wallets that you list.",
  },
  {
    value: "any",
    tag: "any",
    label: "Anyone",
    text: "Runs any skill that you enable, signed or not. It still stays in the sandbox.",
  },
] as const;

interface Props {
  trust: TrustSettings;
  /** `undoable` says what happened, when the change is worth offering to undo. */
  onChange(trust: TrustSettings, undoable?: string): void;
}

export function TrustEditor({ trust: { policy, whitelist }, onChange }: Props) {
  const without = (address: Address) => whitelist.filter((listed) => listed !== address);

  function add(text: string) {
    const address = toAddress(text);
    if (!address) throw new Error("An address is 0x followed by 40 characters of 0-9 and a-f.");
    onChange({ policy, whitelist: [...without(address), address] });
  }

  return (
    <div className="space-y-4">
      <ChoiceList
        legend="Trust policy"
        value={policy}
        options={POLICIES}
        onChange={(next) => onChange({ policy: next, whitelist })}
      />
      {policy === "whitelist" && (
        <>
          <ul aria-label="Trusted publishers" className="card divide-y rounded-xl">
            {whitelist.length === 0 && (
              <li className="px-3.5 py-3 text-[13px] text-muted">
                No publishers yet, so only your code and the official skills run.
              </li>
            )}
            {whitelist.map((address) => (
              <li key={address} className="flex items-center gap-2.5 py-1.5 pr-1.5 pl-3.5">
                <Identicon address={address} className="size-4" />
                <code className="min-w-0 flex-1 text-xs break-all">{address}</code>
                <Button
                  variant="ghost"
                  size="icon"
                  aria-label={`Stop trusting ${shortAddress(address)}`}
                  onClick={() =>
                    onChange({ policy, whitelist: without(address) }, `${shortAddress(address)} is no longer trusted`)
                  }
                >
                  <X />
                </Button>
              </li>
            ))}
          </ul>
          <AddEntry label="Publisher's address" placeholder="0x…" action="Trust publisher" onAdd={add} />
        </>
      )}
    </div>
  );
}
