"use client";

import { ACCESSORIES, type Character, EYES, PALETTES, SPECIES } from "@/lib/avatar/character";
import { HIDDEN_RADIO } from "@/lib/ui/kit/choice";
import { Poster } from "@/lib/ui/kit/poster";
import { capitalise } from "@/lib/ui/kit/wording";

const LEGEND = "mb-2 text-[13px] font-medium";

interface Props {
  character: Character;
  onChange(character: Character): void;
}

function Chips<Part extends "eyes" | "accessory">(props: Props & { part: Part; options: readonly Character[Part][] }) {
  const { character, onChange, part, options } = props;
  return (
    <fieldset>
      <legend className={LEGEND}>{capitalise(part)}</legend>
      <div className="flex flex-wrap gap-1.5">
        {options.map((option) => (
          <label key={option} className="choice rounded-lg px-2.5 py-1.5 text-[13px]">
            {capitalise(option)}
            <input
              type="radio"
              name={part}
              className={HIDDEN_RADIO}
              checked={character[part] === option}
              onChange={() => onChange({ ...character, [part]: option })}
            />
          </label>
        ))}
      </div>
    </fieldset>
  );
}

function Colours({ character, onChange }: Props) {
  return (
    <fieldset>
      <legend className={LEGEND}>Colours</legend>
      <div className="flex flex-wrap gap-1.5">
        {PALETTES.map(({ name, color, accent }) => (
          <label
            key={name}
            title={name}
            className="choice rounded-full border-2 border-transparent bg-transparent p-0.5"
          >
            <span
              className="block size-7 rounded-full inset-ring inset-ring-black/10"
              style={{ background: `linear-gradient(135deg, ${color} 64%, ${accent} 65%)` }}
            />
            <input
              type="radio"
              name="palette"
              aria-label={name}
              className={HIDDEN_RADIO}
              checked={character.color === color && character.accent === accent}
              onChange={() => onChange({ ...character, color, accent })}
            />
          </label>
        ))}
      </div>
      <div className="mt-2.5 flex gap-5">
        {(["color", "accent"] as const).map((part) => (
          <label key={part} className="flex cursor-pointer items-center gap-2 text-[13px] text-muted">
            <input
              type="color"
              value={character[part]}
              onChange={(event) => onChange({ ...character, [part]: event.target.value })}
              className="size-6 cursor-pointer overflow-hidden rounded-md border border-line-strong [&::-webkit-color-swatch]:border-0 [&::-webkit-color-swatch-wrapper]:p-0"
            />
            {part === "color" ? "Body colour" : "Accent colour"}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function CharacterPicker(props: Props) {
  const { character, onChange } = props;
  return (
    <div className="space-y-5">
      <fieldset>
        <legend className={LEGEND}>Species</legend>
        <div className="grid grid-cols-3 gap-2 sm:grid-cols-6">
          {SPECIES.map((species) => (
            <label key={species} className="choice flex flex-col items-center gap-1 rounded-xl py-2 text-xs">
              <Poster bare character={{ ...character, species, accessory: "none" }} className="size-14 rounded-b-3xl" />
              {capitalise(species)}
              <input
                type="radio"
                name="species"
                className={HIDDEN_RADIO}
                checked={character.species === species}
                onChange={() => onChange({ ...character, species })}
              />
            </label>
          ))}
        </div>
      </fieldset>
      <Colours {...props} />
      <Chips {...props} part="eyes" options={EYES} />
      <Chips {...props} part="accessory" options={ACCESSORIES} />
    </div>
  );
}
