"use client";

import { LoaderCircle, Search } from "lucide-react";
import { useRouter } from "next/navigation";
import { useEffect, useRef, useTransition } from "react";
import { useEarlyInput } from "@/lib/ui/shell/use-early-input";
import { marketplacePath } from "@/lib/ui/skill/skill-path";

const PAUSE_MS = 200;

/** Keeps the query in the URL, so the server renders the results and a link shares them. */
export function SearchBox({ query, agent }: { query: string; agent?: string }) {
  const router = useRouter();
  const input = useRef<HTMLInputElement>(null);
  const container = useEarlyInput<HTMLElement>();
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  const [searching, startSearch] = useTransition();

  useEffect(() => () => clearTimeout(timer.current), []);
  useEffect(() => {
    // Follows links and history, but never overwrites what is being typed.
    if (input.current && input.current !== document.activeElement) input.current.value = query;
  }, [query]);

  function search(q: string) {
    clearTimeout(timer.current);
    timer.current = setTimeout(
      () => startSearch(() => router.replace(marketplacePath({ q, agent }), { scroll: false })),
      PAUSE_MS,
    );
  }

  const Icon = searching ? LoaderCircle : Search;
  return (
    <search ref={container}>
      <form action="/skills" className="relative">
        <Icon className={`absolute top-4 left-4 size-4 text-muted ${searching ? "animate-spin" : ""}`} />
        {agent && <input type="hidden" name="agent" value={agent} />}
        <input
          ref={input}
          type="search"
          name="q"
          aria-label="Search skills"
          placeholder="Search skills"
          autoComplete="off"
          maxLength={200}
          defaultValue={query}
          onChange={(event) => search(event.target.value.trim())}
          className="input h-12 rounded-xl pl-11 shadow-card"
        />
      </form>
    </search>
  );
}
