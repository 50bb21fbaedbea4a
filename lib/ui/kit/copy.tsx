"use client";

import { Check, Copy } from "lucide-react";
import { useEffect, useState } from "react";
import { toast } from "sonner";
import { Button } from "./button";

interface Props {
  text: string;
  label: string;
  iconOnly?: boolean;
  onCopied?(): void;
}

export function CopyButton({ text, label, iconOnly = false, onCopied }: Props) {
  const [copied, setCopied] = useState(false);
  useEffect(() => {
    if (!copied) return;
    const timer = setTimeout(() => setCopied(false), 2000);
    return () => clearTimeout(timer);
  }, [copied]);

  async function copy() {
    try {
      await navigator.clipboard.writeText(text);
      setCopied(true);
      onCopied?.();
    } catch {
      toast.error("This browser would not let the page copy. Select the text and copy it by hand.");
    }
  }

  return (
    <Button variant={iconOnly ? "ghost" : "secondary"} size={iconOnly ? "icon" : "medium"} onClick={copy}>
      {copied ? <Check className="text-good" /> : <Copy />}
      <span aria-live="polite" className={iconOnly ? "sr-only" : undefined}>
        {copied ? "Copied" : label}
      </span>
    </Button>
  );
}

/** Text to take elsewhere. `name` reads on after "Copy". */
export function CopyBlock({ text, name }: { text: string; name: string }) {
  return (
    <div className="relative flex items-start gap-1 rounded-xl border bg-sunken p-1.5 pl-3">
      <figure aria-label={name} className="min-w-0 flex-1 py-1.5">
        <pre className="font-mono text-xs/5 break-all whitespace-pre-wrap select-all">{text}</pre>
      </figure>
      <CopyButton text={text} label={`Copy ${name}`} iconOnly />
    </div>
  );
}
