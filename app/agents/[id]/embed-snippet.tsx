"use client";

import { isLoopbackHost } from "@/lib/skill/hosts";
import { CopyBlock } from "@/lib/ui/kit/copy";
import { Notice } from "@/lib/ui/kit/notice";
import { AllowedOrigins } from "./allowed-origins";
import { useBuilder } from "./builder-context";

export function EmbedSnippet() {
  const { agent, origin } = useBuilder();
  const { host, hostname } = new URL(origin);
  return (
    <div className="space-y-3">
      <CopyBlock name="embed snippet" text={agent.snippet} />
      {isLoopbackHost(hostname) && (
        <Notice>
          <p>
            Troupe is running at {host}, so this works only in pages opened on this computer. For a public site, host
            Troupe at a public address and set <code className="text-xs">TROUPE_URL</code> to it.
          </p>
        </Notice>
      )}
      <AllowedOrigins />
    </div>
  );
}
