import { BookOpen, Brain, Globe, Mic, ShieldCheck, Sparkles, Workflow } from "lucide-react";
import type { BundleView } from "@/lib/server/bundles/bundle-view";
import { describePermissions } from "@/lib/skill/describe-permissions";
import type { Permissions } from "@/lib/skill/permissions";

const ICONS = { network: Globe, llm: Sparkles, microphone: Mic, memory: Brain, knowledge: BookOpen, call: Workflow };
const LINE = "flex gap-2 [&>svg]:mt-[3px] [&>svg]:size-3.5 [&>svg]:shrink-0";

export function PermissionList({ permissions }: { permissions: Permissions }) {
  const lines = describePermissions(permissions);
  return (
    <ul aria-label="Permissions" className="space-y-1.5 text-[13px]/5 wrap-anywhere">
      {lines.length === 0 && (
        <li className={`${LINE} text-muted`}>
          <ShieldCheck className="text-good" />
          Reaches nothing outside the agent
        </li>
      )}
      {lines.map(({ kind, text, broad }) => {
        const Icon = ICONS[kind];
        return (
          <li key={text} className={`${LINE} ${broad ? "font-medium text-warn" : "text-muted"}`}>
            <Icon />
            {text}
          </li>
        );
      })}
    </ul>
  );
}

/** What a skill asks for, before anyone has granted it. */
export function RequestedPermissions({ bundle }: { bundle: Pick<BundleView, "permissions" | "declaresPermissions"> }) {
  return (
    <>
      <PermissionList permissions={bundle.permissions} />
      {!bundle.declaresPermissions && (
        <p className="mt-3 text-xs/5 text-muted">Its manifest lists no permissions, so it asks for all of these.</p>
      )}
    </>
  );
}
