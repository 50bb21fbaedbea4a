import type { ReactNode } from "react";
import type { Character } from "@/lib/avatar/character";
import { Poster } from "./poster";

const SLEEPER: Character = { species: "cat", color: "#8b7cf8", accent: "#ffd166", eyes: "sleepy", accessory: "none" };

interface Props {
  title: string;
  text: ReactNode;
  /** 1 when this is all that the page shows. */
  level?: 1 | 2;
  children?: ReactNode;
}

export function EmptyState({ title, text, level = 2, children }: Props) {
  const Heading = `h${level}` as const;
  return (
    <div className="mx-auto flex max-w-md flex-col items-center px-4 py-16 text-center">
      <Poster character={SLEEPER} className="size-24 rounded-3xl" />
      <Heading className="mt-5 max-w-full text-lg font-semibold tracking-tight break-words">{title}</Heading>
      <p className="mt-1.5 text-sm/6 text-balance text-muted">{text}</p>
      {children && <div className="mt-5 flex flex-wrap justify-center gap-2">{children}</div>}
    </div>
  );
}
