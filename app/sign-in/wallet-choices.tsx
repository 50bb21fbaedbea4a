"use client";

import { useMutation } from "@tanstack/react-query";
import { ChevronRight, LoaderCircle, Sparkles } from "lucide-react";
import Image from "next/image";
import type { ReactNode } from "react";
import { useConnectors } from "wagmi";
import { shortAddress } from "@/lib/skill/bundle";
import { ErrorNotice } from "@/lib/ui/kit/notice";
import { browserWallet, createKey, importKey } from "@/lib/ui/wallet/browser-wallet";
import { config, type Wallet } from "@/lib/ui/wallet/connect";
import { Identicon } from "@/lib/ui/wallet/identicon";
import { useKeys } from "@/lib/ui/wallet/keyring";
import { signInWith } from "@/lib/ui/wallet/sign-in-with";
import { ImportKey } from "./import-key";

interface Choice {
  id: string;
  label: string;
  text: string;
  icon: ReactNode;
  wallet(): Wallet;
}

export function WalletChoices({ next }: { next: string }) {
  const extensions = useConnectors({ config });
  const keys = useKeys();
  const signIn = useMutation({
    mutationFn: ({ wallet }: Pick<Choice, "id" | "wallet">) => signInWith(wallet()),
    onSuccess: () => location.replace(next),
  });
  const active = signIn.isPending || signIn.isSuccess ? signIn.variables.id : null;

  const choices: Choice[] = [
    ...extensions.map((connector) => ({
      id: connector.uid,
      label: connector.name,
      text: active === connector.uid ? "Confirm in your wallet" : "Installed in this browser",
      icon: connector.icon?.startsWith("data:") && (
        <Image unoptimized alt="" src={connector.icon.trim()} width={24} height={24} />
      ),
      wallet: () => connector,
    })),
    // The key that is being made would otherwise appear as a row, and move the one just clicked.
    ...(active === "new" ? [] : keys).map((key) => ({
      id: key.address,
      label: "Continue with browser wallet",
      text: `${shortAddress(key.address)}${key.saved ? "" : " · key not saved yet"}`,
      icon: <Identicon address={key.address} className="size-6" />,
      wallet: () => browserWallet(key),
    })),
    {
      id: "new",
      label: "Create a browser wallet",
      text: "One click, with nothing to install",
      icon: <Sparkles className="size-4.5 text-accent" />,
      wallet: () => browserWallet(createKey()),
    },
  ];

  return (
    <div className="space-y-4">
      <ul aria-label="Wallets" className="space-y-2">
        {choices.map((choice) => (
          <li key={choice.id}>
            <button
              type="button"
              disabled={active !== null}
              onClick={() => signIn.mutate(choice)}
              className="flex w-full items-center gap-3 rounded-xl border border-line-strong p-3 text-left transition-colors enabled:hover:border-accent enabled:hover:bg-accent-soft"
            >
              <span className="grid size-10 shrink-0 place-items-center rounded-lg bg-sunken">{choice.icon}</span>
              <span className="min-w-0 flex-1">
                <span className="block text-sm font-medium">{choice.label}</span>{" "}
                <span className="block text-[13px] text-muted">{choice.text}</span>
              </span>
              {active === choice.id ? (
                <LoaderCircle className="size-4 animate-spin text-accent" />
              ) : (
                <ChevronRight className="size-4 text-muted" />
              )}
            </button>
          </li>
        ))}
      </ul>
      <ImportKey
        busy={active === "import"}
        onImport={(text) => signIn.mutate({ id: "import", wallet: () => browserWallet(importKey(text)) })}
      />
      <ErrorNotice error={signIn.error} />
    </div>
  );
}
