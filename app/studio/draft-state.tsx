import type { Problem } from "@/lib/skill/skill-error";
import { Badge } from "@/lib/ui/kit/badge";
import { count } from "@/lib/ui/kit/wording";

export function DraftState({ problems }: { problems: Problem[] }) {
  const errors = problems.filter(({ severity }) => severity === "error").length;
  if (errors > 0) return <Badge tone="bad">{count(errors, "error")}</Badge>;
  return problems.length > 0 ? (
    <Badge tone="warn">{count(problems.length, "warning")}</Badge>
  ) : (
    <Badge tone="good">Checks pass</Badge>
  );
}
