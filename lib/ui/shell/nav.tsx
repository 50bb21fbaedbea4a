"use client";

import Link from "next/link";
import { usePathname } from "next/navigation";

const LINKS = { "/agents": "Agents", "/skills": "Skills", "/studio": "Studio", "/models": "Models" };

export function Nav() {
  const path = usePathname();
  return (
    <nav aria-label="Main" className="flex flex-1 sm:gap-1">
      {Object.entries(LINKS).map(([href, label]) => (
        <Link
          key={href}
          href={href}
          aria-current={path.startsWith(href) ? "page" : undefined}
          className="rounded-lg px-2 py-1.5 text-sm font-medium text-muted transition-colors hover:text-ink aria-[current]:bg-sunken aria-[current]:text-ink sm:px-3"
        >
          {label}
        </Link>
      ))}
    </nav>
  );
}
