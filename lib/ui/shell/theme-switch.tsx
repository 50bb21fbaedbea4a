"use client";

import { Monitor, Moon, Sun } from "lucide-react";
import { use, useId } from "react";
import { HIDDEN_RADIO } from "../kit/choice";
import { capitalise } from "../kit/wording";
import { ThemeContext } from "./providers";
import { THEMES } from "./theme";
import { useEarlyInput } from "./use-early-input";

const ICONS = { system: Monitor, light: Sun, dark: Moon };

export function ThemeSwitch() {
  const { theme, choose } = use(ThemeContext);
  const name = useId();
  return (
    <fieldset
      ref={useEarlyInput<HTMLFieldSetElement>()}
      aria-label="Theme"
      className="flex gap-0.5 rounded-full border bg-surface p-0.5"
    >
      {THEMES.map((option) => {
        const Icon = ICONS[option];
        return (
          <label
            key={option}
            className="choice grid size-7 place-items-center rounded-full border-0 text-muted has-checked:text-accent"
          >
            <Icon className="size-3.5" />
            <input
              type="radio"
              name={name}
              aria-label={`${capitalise(option)} theme`}
              className={HIDDEN_RADIO}
              checked={option === theme}
              onChange={() => choose(option)}
            />
          </label>
        );
      })}
    </fieldset>
  );
}
