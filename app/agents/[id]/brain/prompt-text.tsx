import { ChevronRight } from "lucide-react";
import { CopyButton } from "@/lib/ui/kit/copy";
import { formatNumber } from "@/lib/ui/kit/wording";

interface Props {
  name: string;
  text: string;
  tokens: number;
  open?: boolean;
}

export function PromptText({ name, text, tokens, open }: Props) {
  return (
    <details open={open} className="group">
      <summary className="flex list-none items-center gap-2 px-3.5 py-3 text-[13px] font-medium -outline-offset-2 hover:bg-sunken">
        <ChevronRight className="size-4 text-muted group-open:rotate-90" />
        {name}
        <span className="ml-auto font-normal text-muted tabular-nums">{formatNumber(tokens)} tokens</span>
      </summary>
      <div className="relative border-t bg-page">
        <textarea
          readOnly
          aria-label={name}
          value={text}
          rows={16}
          className="block w-full p-3.5 pr-12 font-mono text-xs/5 -outline-offset-2"
        />
        <div className="absolute top-2 right-3">
          <CopyButton iconOnly text={text} label={`Copy ${name.toLowerCase()}`} />
        </div>
      </div>
    </details>
  );
}
