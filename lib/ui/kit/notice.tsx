import { CircleAlert, CircleCheck, Info, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";

const TONES = {
  info: { Icon: Info, box: "bg-sunken", icon: "text-muted" },
  good: { Icon: CircleCheck, box: "bg-good-soft", icon: "text-good" },
  warn: { Icon: TriangleAlert, box: "bg-warn-soft", icon: "text-warn" },
  bad: { Icon: CircleAlert, box: "bg-bad-soft", icon: "text-bad" },
};

export function Notice({ tone = "info", children }: { tone?: keyof typeof TONES; children: ReactNode }) {
  const { Icon, box, icon } = TONES[tone];
  return (
    <div role={tone === "bad" ? "alert" : undefined} className={`flex gap-2.5 rounded-xl p-3 text-[13px]/5 ${box}`}>
      <Icon className={`mt-0.5 size-4 shrink-0 ${icon}`} />
      <div className="min-w-0 flex-1 space-y-2.5 break-words whitespace-pre-line">{children}</div>
    </div>
  );
}

export function ErrorNotice({ error }: { error: Error | null }) {
  return error && <Notice tone="bad">{error.message}</Notice>;
}
