import { Badge } from "@/lib/ui/kit/badge";

export function PublishState({ published, changed }: { published: boolean; changed: boolean }) {
  if (!published) return <Badge>Not published</Badge>;
  return changed ? <Badge tone="warn">Unpublished changes</Badge> : <Badge tone="good">Published</Badge>;
}
