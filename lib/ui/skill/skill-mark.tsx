import { PALETTES } from "@/lib/avatar/character";
import { tint } from "../kit/poster";

const COLORS = PALETTES.filter(({ name }) => name !== "Porcelain").map(({ color }) => color);

/** A skill's initials, on a colour that its name always gives. */
export function SkillMark({ name, className = "size-10 rounded-xl text-sm" }: { name: string; className?: string }) {
  const sum = [...name].reduce((total, letter) => (total * 31 + letter.charCodeAt(0)) % 9973, 0);
  const [first = "", second] = name.split("-");
  return (
    <span
      aria-hidden
      style={tint(COLORS[sum % COLORS.length] ?? PALETTES[0].color)}
      className={`grid shrink-0 place-items-center bg-(--tint)/25 font-semibold text-[color-mix(in_oklab,var(--tint)_40%,var(--color-ink))] capitalize ${className}`}
    >
      {second ? first.charAt(0) + second.charAt(0) : first.slice(0, 2)}
    </span>
  );
}
