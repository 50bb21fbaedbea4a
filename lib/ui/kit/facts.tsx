import type { ReactNode } from "react";

/** Named values that someone may want to check character by character. */
export function Facts({ facts }: { facts: Record<string, ReactNode> }) {
  return (
    <dl className="grid grid-cols-[auto_minmax(0,1fr)] gap-x-5 gap-y-2.5 text-[13px]/5">
      {Object.entries(facts).map(([name, value]) => (
        <div key={name} className="contents">
          <dt className="text-muted">{name}</dt>
          <dd className="font-mono text-xs/5 break-all">{value}</dd>
        </div>
      ))}
    </dl>
  );
}
