const HOME = "/agents";
const ORIGIN = "https://troupe.invalid";

export function signInPath(next: string): string {
  return `/sign-in?${new URLSearchParams({ next })}`;
}

/** Where to go after signing in: always a page of this site, whatever the link asked for. */
export function safeNext(next: unknown): string {
  if (typeof next !== "string" || !next.startsWith("/") || !URL.canParse(next, ORIGIN)) return HOME;
  const { origin, pathname, search } = new URL(next, ORIGIN);
  // "/.//other.example" resolves to a path that a browser would read as another host.
  return origin !== ORIGIN || pathname.startsWith("//") || pathname === "/sign-in" ? HOME : pathname + search;
}
