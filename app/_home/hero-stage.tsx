"use client";

import { useState } from "react";
import type { Avatar } from "@/lib/avatar/avatar";
import type { Character } from "@/lib/avatar/character";
import type { Hint } from "@/lib/avatar/vocabulary";
import { Button } from "@/lib/ui/kit/button";
import { CAST } from "@/lib/ui/kit/cast";
import { HIDDEN_RADIO } from "@/lib/ui/kit/choice";
import { Poster } from "@/lib/ui/kit/poster";
import { capitalise } from "@/lib/ui/kit/wording";
import { Stage } from "@/lib/ui/preview/stage";
import { useEarlyInput } from "@/lib/ui/shell/use-early-input";

const GESTURES: Hint[] = ["wave", "dance", "celebrate"];

export function HeroStage() {
  const [character, setCharacter] = useState<Character>(CAST[0]);
  const [avatar, setAvatar] = useState<Avatar>();
  return (
    <div ref={useEarlyInput<HTMLDivElement>()} className="card overflow-hidden rounded-3xl shadow-float">
      <Stage
        name="A Troupe character"
        character={character}
        className="h-80 sm:h-[26rem]"
        onAvatar={(drawn) => {
          setAvatar(drawn);
          drawn.command({ type: "play", hint: "wave" });
        }}
      />
      <div className="flex flex-wrap items-center justify-center gap-3 border-t p-3 sm:justify-between">
        <fieldset aria-label="Character" className="flex gap-1.5">
          {CAST.map((member) => (
            <label key={member.species} className="choice rounded-xl">
              <Poster bare character={member} className="size-10 rounded-xl" />
              <input
                type="radio"
                name="cast"
                aria-label={capitalise(member.species)}
                className={HIDDEN_RADIO}
                checked={member === character}
                onChange={() => {
                  setCharacter(member);
                  avatar?.command({ type: "play", hint: "nod" });
                }}
              />
            </label>
          ))}
        </fieldset>
        <div className="flex gap-1.5">
          {GESTURES.map((hint) => (
            <Button key={hint} size="small" disabled={!avatar} onClick={() => avatar?.command({ type: "play", hint })}>
              {capitalise(hint)}
            </Button>
          ))}
        </div>
      </div>
    </div>
  );
}
