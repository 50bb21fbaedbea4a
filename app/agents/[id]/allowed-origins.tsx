"use client";

import { Globe, X } from "lucide-react";
import { toast } from "sonner";
import { ApiError } from "@/lib/api/client";
import { AddEntry } from "@/lib/ui/kit/add-entry";
import { Button } from "@/lib/ui/kit/button";
import { Notice } from "@/lib/ui/kit/notice";
import { showError } from "@/lib/ui/kit/show-error";
import { useBuilder } from "./builder-context";

const ANY_SITE = "*";

export function AllowedOrigins() {
  const { brain, changeBrain } = useBuilder();
  const origins = [...new Set(brain.allowedOrigins)];

  async function add(text: string) {
    const origin = text === ANY_SITE || text.includes("://") ? text : `https://${text}`;
    await changeBrain({ allowedOrigins: [...origins, origin] }).catch((error) => {
      if (!(error instanceof ApiError)) throw error;
      throw new Error(error.message.replace(/^allowedOrigins\S*/, "That"), { cause: error });
    });
  }

  function remove(origin: string) {
    const undo = { label: "Undo", onClick: () => changeBrain({ allowedOrigins: origins }).catch(showError) };
    changeBrain({ allowedOrigins: origins.filter((other) => other !== origin) }).then(
      () => toast(`${origin} is no longer allowed`, { duration: 10_000, action: undo }),
      showError,
    );
  }

  return (
    <div className="space-y-3">
      {origins.length === 0 ? (
        <Notice tone="warn">
          The chat will not answer on your site until you allow it here. Pages on localhost always work.
        </Notice>
      ) : (
        <ul aria-label="Allowed sites" className="card divide-y rounded-xl">
          {origins.map((origin) => (
            <li key={origin} className="flex items-center gap-2.5 py-1.5 pr-1.5 pl-3.5">
              <Globe className="size-4 shrink-0 text-muted" />
              <span
                className={`min-w-0 flex-1 text-[13px] break-all ${origin === ANY_SITE ? "font-medium text-warn" : ""}`}
              >
                {origin === ANY_SITE ? "Any site" : origin}
              </span>
              <Button variant="ghost" size="icon" aria-label={`Stop allowing ${origin}`} onClick={() => remove(origin)}>
                <X />
              </Button>
            </li>
          ))}
        </ul>
      )}
      <AddEntry
        label="Your site's address"
        hint="https://*.example.com covers subdomains, and * any site."
        placeholder="https://example.com"
        action="Allow site"
        onAdd={add}
      />
    </div>
  );
}
