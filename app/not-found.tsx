import Link from "next/link";
import { buttonClass } from "@/lib/ui/kit/button";
import { EmptyState } from "@/lib/ui/kit/empty-state";

export default function NotFound() {
  return (
    <EmptyState
      level={1}
      title="Nothing on this stage"
      text="This page does not exist, or it belongs to another wallet."
    >
      <Link href="/agents" className={buttonClass({ variant: "primary" })}>
        Your agents
      </Link>
      <Link href="/skills" className={buttonClass()}>
        Browse skills
      </Link>
    </EmptyState>
  );
}
