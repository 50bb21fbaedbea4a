"use client";

import { X } from "lucide-react";
import { type FormEvent, useState } from "react";
import type { TrustSettings } from "@/lib/server/agents/agent-trust";
import { type Address, shortAddress, toAddress } from "@/lib/skill/bundle";
import { Button } from "@/lib/ui/kit/button";
import { ChoiceList } from "@/lib/ui/kit/choice";
import { Field } from "@/lib/ui/kit/field";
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

function AddPublisher({ onAdd }: { onAdd(address: Address): void }) {
  const [text, setText] = useState("");
  const [error, setError] = useState<string>();

  function submit(event: FormEvent) {
    event.preventDefault();
    const address = toAddress(text.trim());
    setError(address ? undefined : "An address is 0x followed by 40 characters of 0-9 and a-f.");
    if (!address) return;
    onAdd(address);
    setText("");
  }

  return (
    <form onSubmit={submit}>
      <Field label="Publisher's address" error={error}>
        {(control) => (
          <div className="flex gap-2">
            <input
              {...control}
              placeholder="0x…"
              autoComplete="off"
              spellCheck={false}
              value={text}
              onChange={(event) => setText(event.target.value)}
            />
            <Button type="submit">Trust publisher</Button>
          </div>
        )}
      </Field>
    </form>
  );
}

interface Props {
  trust: TrustSettings;
  /** `undoable` says what happened, when the change is worth offering to undo. */
  onChange(trust: TrustSettings, undoable?: string): void;
}

export function TrustEditor({ trust: { policy, whitelist }, onChange }: Props) {
  const without = (address: Address) => whitelist.filter((listed) => listed !== address);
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
          <AddPublisher onAdd={(address) => onChange({ policy, whitelist: [...without(address), address] })} />
        </>
      )}
    </div>
  );
}
