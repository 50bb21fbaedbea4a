import Link from "next/link";
import { Notice } from "../kit/notice";

export function EnabledNotice({ agent }: { agent: { id: string; name: string } }) {
  return (
    <Notice tone="good">
      <p>
        Enabled on {agent.name}.{" "}
        <Link href={`/agents/${agent.id}`} className="link">
          Open the builder
        </Link>
      </p>
    </Notice>
  );
}
