export function skillPath({ publisher, name }: { publisher: string; name: string }, version?: string): string {
  return `/skills/${publisher}/${name}${version ? `?${new URLSearchParams({ version })}` : ""}`;
}
