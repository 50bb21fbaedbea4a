import Image from "next/image";
import type { CSSProperties } from "react";
import type { Character } from "@/lib/avatar/character";
import { characterPoster } from "@/lib/avatar/poster";

/** Colours the `backdrop` class. */
export function tint(color: string): CSSProperties & { "--tint": string } {
  return { "--tint": color };
}

interface Props {
  character: Character;
  className: string;
  bare?: boolean;
}

/** A flat likeness of a character. It is decoration: name the agent beside it. */
export function Poster({ character, className, bare = false }: Props) {
  return (
    <Image
      unoptimized
      alt=""
      width={256}
      height={256}
      loading="eager"
      src={`data:image/svg+xml,${encodeURIComponent(characterPoster(character))}`}
      style={tint(character.color)}
      className={`shrink-0 object-contain object-bottom ${bare ? "" : "backdrop"} ${className}`}
    />
  );
}
