"use client";

import { ChevronDown, KeyRound, LogOut } from "lucide-react";
import { useId, useState } from "react";
import { type Address, shortAddress } from "@/lib/skill/bundle";
import { Badge } from "../kit/badge";
import { CopyButton } from "../kit/copy";
import { Identicon } from "../wallet/identicon";
import { useKey } from "../wallet/keyring";
import { SaveKeyDialog } from "../wallet/save-key";
import { SignOutDialog, useSignOut } from "./sign-out";
import { ThemeSwitch } from "./theme-switch";

const ITEM =
  "flex h-9 w-full items-center gap-2.5 rounded-lg px-2.5 text-sm hover:bg-sunken [&>svg]:size-4 [&>svg]:text-muted";

export function AccountMenu({ address }: { address: Address }) {
  const menu = useId();
  const key = useKey(address);
  const [dialog, setDialog] = useState<"save" | "sign-out" | null>(null);
  const signOut = useSignOut();
  const close = () => setDialog(null);
  return (
    <>
      <button
        type="button"
        popoverTarget={menu}
        aria-label={`Account ${shortAddress(address)}${key ? ", Browser wallet" : ""}`}
        className="relative flex h-9 items-center gap-2 rounded-full border bg-surface px-2 text-[13px] hover:bg-sunken"
      >
        <Identicon address={address} />
        {key && <span className="hidden font-medium md:inline">Browser wallet</span>}
        <span className="hidden font-mono text-xs text-muted sm:inline">{shortAddress(address)}</span>
        <ChevronDown className="size-3.5 text-muted" />
        {key && !key.saved && (
          <span className="absolute -top-0.5 -right-0.5 size-2.5 rounded-full bg-warn ring-2 ring-page" />
        )}
      </button>
      <div
        id={menu}
        popover="auto"
        className="fixed inset-auto top-14 right-[max(1rem,calc(50%-38.5rem))] w-72 rounded-2xl border bg-surface p-1.5 text-ink shadow-float"
      >
        <div className="mb-1.5 flex items-center gap-3 border-b p-2.5 pr-1">
          <Identicon address={address} className="size-9" />
          <div className="flex-1">
            <p className="text-sm font-medium">{key ? "Browser wallet" : "Wallet"}</p>
            <p className="font-mono text-xs text-muted">{shortAddress(address)}</p>
          </div>
          <CopyButton text={address} label="Copy address" iconOnly />
        </div>
        {key && (
          <button type="button" className={ITEM} onClick={() => setDialog("save")}>
            <KeyRound />
            <span className="flex-1 text-left">Save key</span>
            {!key.saved && <Badge tone="warn">Not saved yet</Badge>}
          </button>
        )}
        <button
          type="button"
          className={ITEM}
          onClick={() => (key ? setDialog("sign-out") : signOut.mutate(undefined))}
        >
          <LogOut />
          Sign out
        </button>
        <div className="mt-1.5 flex items-center justify-between border-t pt-2 pr-1 pb-0.5 pl-2.5 text-sm text-muted">
          Theme
          <ThemeSwitch />
        </div>
      </div>
      {key && dialog === "save" && <SaveKeyDialog browserKey={key} onSaved={close} onClose={close} />}
      {key && dialog === "sign-out" && (
        <SignOutDialog browserKey={key} onSave={() => setDialog("save")} onClose={close} />
      )}
    </>
  );
}
