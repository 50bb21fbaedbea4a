import { type ReactNode, useId } from "react";

/** A radio button that fills its `choice` label unseen. */
export const HIDDEN_RADIO = "absolute inset-0 size-full cursor-pointer appearance-none opacity-0";

interface Props<Value extends string> {
  legend: string;
  value: Value;
  options: readonly { value: Value; label: string; text: ReactNode; tag?: string }[];
  onChange(value: NoInfer<Value>): void;
}

/** Radio buttons whose consequences need a sentence each. */
export function ChoiceList<Value extends string>({ legend, value, options, onChange }: Props<Value>) {
  const name = useId();
  return (
    <fieldset className="min-w-0 space-y-2">
      <legend className="sr-only">{legend}</legend>
      {options.map((option) => (
        <label key={option.value} className="choice flex gap-3 rounded-xl px-3.5 py-3">
          <input
            type="radio"
            name={name}
            checked={option.value === value}
            onChange={() => onChange(option.value)}
            aria-label={option.tag ? `${option.label} (${option.tag})` : option.label}
            aria-describedby={`${name}-${option.value}`}
            className="mt-0.5 size-4 shrink-0 accent-accent-solid outline-none"
          />
          <span className="min-w-0 flex-1">
            <span className="flex items-baseline justify-between gap-2 text-sm font-medium">
              {option.label}
              {option.tag && <code className="text-xs font-normal whitespace-nowrap text-muted">{option.tag}</code>}
            </span>
            <span id={`${name}-${option.value}`} className="mt-0.5 block text-[13px]/5 text-muted">
              {option.text}
            </span>
          </span>
        </label>
      ))}
    </fieldset>
  );
}
