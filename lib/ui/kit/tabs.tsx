import Link from "next/link";

interface Props {
  label: string;
  tabs: { href: string; text: string; current: boolean }[];
}

/** Links to the views of one thing. */
export function Tabs({ label, tabs }: Props) {
  return (
    <nav aria-label={label} className="flex overflow-x-auto rounded-xl bg-sunken p-1">
      {tabs.map(({ href, text, current }) => (
        <Link
          key={href}
          href={href}
          aria-current={current ? "page" : undefined}
          className="grow rounded-lg px-2 py-1.5 text-center text-[13px] font-medium whitespace-nowrap text-muted -outline-offset-2 transition-colors hover:text-ink aria-[current]:bg-[light-dark(var(--color-surface),var(--color-line-strong))] aria-[current]:text-ink aria-[current]:shadow-card sm:px-3"
        >
          {text}
        </Link>
      ))}
    </nav>
  );
}
