import { withQuery } from "../shell/with-query";

/** `agent` is the one that its owner came from, and is offered first on each listing. */
export function marketplacePath(query: { q?: string; after?: string | null; agent?: string }): string {
  return withQuery("/skills", query);
}

export function skillPath(
  { publisher, name }: { publisher: string; name: string },
  query: { version?: string; agent?: string } = {},
): string {
  return withQuery(`/skills/${publisher}/${name}`, query);
}
