import Link from "next/link";
import { listAgents } from "@/lib/server/agents/read-agents";
import { homeWorkspace } from "@/lib/server/workspaces/list-workspaces";
import { EmptyState } from "@/lib/ui/kit/empty-state";
import { PageHeader } from "@/lib/ui/kit/headings";
import { Poster } from "@/lib/ui/kit/poster";
import { count } from "@/lib/ui/kit/wording";
import { requireActor } from "../../_page/require-actor";
import { PublishState } from "../publish-state";
import { NewAgentButton } from "./new-agent-button";

export const metadata = { title: "Agents" };

export default async function AgentsPage() {
  const actor = await requireActor("/agents");
  const workspace = await homeWorkspace(actor);
  const agents = await listAgents(actor, workspace.id);
  return (
    <div className="page">
      <PageHeader
        title="Agents"
        description="Open one to change its look, give it skills and put it on your site."
        action={<NewAgentButton workspaceId={workspace.id} />}
      />
      {agents.length === 0 ? (
        <div className="card">
          <EmptyState title="The stage is empty" text="Make a new agent. It starts with a few official skills." />
        </div>
      ) : (
        <ul aria-label="Agents" className="grid grid-cols-1 gap-4 sm:grid-cols-2 lg:grid-cols-3">
          {agents.map((agent) => (
            <li
              key={agent.id}
              className="card relative overflow-hidden transition hover:border-line-strong hover:shadow-float"
            >
              <Poster character={agent.character} className="h-52 w-full border-b pt-5" />
              <div className="p-5">
                <div className="flex items-center justify-between gap-3">
                  <h2 className="truncate text-lg font-semibold tracking-tight">
                    <Link href={`/agents/${agent.id}`} className="after:absolute after:inset-0">
                      {agent.name}
                    </Link>
                  </h2>
                  <PublishState published={agent.published !== null} changed={agent.hasUnpublishedChanges} />
                </div>
                <p className="mt-1 min-h-5 truncate text-sm text-muted">{agent.greeting}</p>
                <p className="mt-3 truncate text-xs text-muted">
                  <span className="font-medium text-ink">{count(agent.skills.length, "skill")}</span>
                  {agent.skills.map(({ name }) => ` · ${name}`)}
                </p>
              </div>
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}
