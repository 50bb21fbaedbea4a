import { LoaderCircle } from "lucide-react";
import type { ComponentProps } from "react";

const VARIANTS = {
  primary: "bg-accent-solid text-white shadow-card hover:brightness-110",
  secondary: "border border-line-strong bg-surface shadow-card hover:bg-sunken",
  ghost: "text-muted hover:bg-sunken hover:text-ink",
  danger: "border border-bad/30 bg-bad-soft text-bad hover:border-bad",
};

const SIZES = {
  small: "min-h-8 gap-1.5 px-2.5 py-1 text-[13px]",
  medium: "min-h-9 gap-2 px-3.5 py-1.5 text-sm",
  large: "min-h-11 gap-2 px-5 py-2 text-[15px]",
  icon: "size-8",
};

interface Look {
  variant?: keyof typeof VARIANTS;
  size?: keyof typeof SIZES;
  className?: string;
}

/** For links that look like buttons. */
export function buttonClass({ variant = "secondary", size = "medium", className = "" }: Look = {}): string {
  return `inline-flex shrink-0 items-center justify-center rounded-lg font-medium transition disabled:opacity-55 [&_svg]:size-4 [&_svg]:shrink-0 ${VARIANTS[variant]} ${SIZES[size]} ${className}`;
}

type Props = ComponentProps<"button"> & Look & { busy?: boolean };

export function Button({ variant, size, className, busy = false, disabled, children, ...rest }: Props) {
  return (
    <button
      type="button"
      className={buttonClass({ variant, size, className: `${className ?? ""} ${busy ? "[&>svg+svg]:hidden" : ""}` })}
      disabled={disabled || busy}
      aria-busy={busy}
      {...rest}
    >
      {busy && <LoaderCircle className="animate-spin" />}
      {children}
    </button>
  );
}
