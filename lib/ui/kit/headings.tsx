import { ChevronLeft } from "lucide-react";
import Link from "next/link";
import { type ReactNode, useId } from "react";

interface Props {
  title: string;
  description?: ReactNode;
  action?: ReactNode;
}

export function PageHeader({ title, description, action }: Props) {
  return (
    <div className="flex flex-wrap items-end justify-between gap-4 pt-10 pb-8 sm:pt-14">
      <div className="min-w-0">
        <h1 className="text-3xl font-semibold tracking-tight">{title}</h1>
        {description && <p className="mt-2 max-w-xl text-[15px]/6 text-muted">{description}</p>}
      </div>
      {action}
    </div>
  );
}

export function Section({ title, description, action, children }: Props & { children: ReactNode }) {
  const id = useId();
  return (
    <section aria-labelledby={id} className="min-w-0">
      <div className="mb-4 flex items-start justify-between gap-4">
        <div className="min-w-0">
          <h2 id={id} className="text-base font-semibold tracking-tight">
            {title}
          </h2>
          {description && <p className="mt-0.5 text-sm text-muted">{description}</p>}
        </div>
        {action}
      </div>
      {children}
    </section>
  );
}

export function BackLink({ href, children }: { href: string; children: ReactNode }) {
  return (
    <Link href={href} className="-ml-1 inline-flex items-center gap-0.5 text-[13px] text-muted hover:text-ink">
      <ChevronLeft className="size-4" />
      {children}
    </Link>
  );
}
