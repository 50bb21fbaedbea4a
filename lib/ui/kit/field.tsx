import { type ReactNode, useId } from "react";

interface Props {
  label: string;
  hint?: string;
  error?: string;
  children(control: { id: string; className: string; "aria-describedby": string; "aria-invalid": boolean }): ReactNode;
}

export function Field({ label, hint, error, children }: Props) {
  const id = useId();
  return (
    <div className="min-w-0">
      <label htmlFor={id} className="mb-1.5 block text-[13px] font-medium">
        {label}
      </label>
      {children({
        id,
        className: "input block aria-invalid:border-bad",
        "aria-describedby": `${id}-hint`,
        "aria-invalid": Boolean(error),
      })}
      <p
        id={`${id}-hint`}
        aria-live="polite"
        className={`text-xs/5 not-empty:mt-1.5 ${error ? "text-bad" : "text-muted"}`}
      >
        {error ?? hint}
      </p>
    </div>
  );
}
