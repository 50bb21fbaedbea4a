import Link from "next/link";
import { searchSchema, searchSkills } from "@/lib/server/registry/search-skills";
import { buttonClass } from "@/lib/ui/kit/button";
import { EmptyState } from "@/lib/ui/kit/empty-state";
import { PageHeader } from "@/lib/ui/kit/headings";
import { count } from "@/lib/ui/kit/wording";
import { SkillGrid } from "@/lib/ui/skill/skill-grid";
import { marketplacePath } from "@/lib/ui/skill/skill-path";
import { firstValue, type SearchParams } from "../_page/search-params";
import { SearchBox } from "./search-box";

export const metadata = { title: "Skills" };

export default async function SkillsPage({ searchParams }: { searchParams: SearchParams }) {
  const params = await searchParams;
  const [q, agent] = [firstValue(params.q), firstValue(params.agent)];
  const after = searchSchema.shape.after.safeParse(params.after).data;
  const { items, next } = await searchSkills({ q, after });
  return (
    <div className="page">
      <PageHeader
        title="Skills"
        description="Each is signed by its author, checked byte for byte, and says what it can reach."
        action={
          <Link href="/studio" className={buttonClass()}>
            Publish your own
          </Link>
        }
      />
      <SearchBox query={q ?? ""} agent={agent} />
      <h2 aria-live="polite" className="mt-7 mb-3 text-[13px] font-medium break-words text-muted">
        {next || after ? "Skills" : count(items.length, "skill")}
        {q && ` for “${q}”`}
      </h2>
      {items.length > 0 ? (
        <SkillGrid skills={items} agent={agent} />
      ) : (
        <div className="card">
          <EmptyState
            title={q ? "No skill matches" : "No skills here yet"}
            text={
              q
                ? "Try fewer or different words, or publish the skill that you were looking for."
                : "Publish one from the studio."
            }
          >
            {q && (
              <Link href={marketplacePath({ agent })} className={buttonClass()}>
                Clear search
              </Link>
            )}
          </EmptyState>
        </div>
      )}
      {(after || next) && (
        <nav aria-label="Pages" className="mt-8 flex justify-center gap-2">
          {after && (
            <Link href={marketplacePath({ q, agent })} className={buttonClass()}>
              First page
            </Link>
          )}
          {next && (
            <Link rel="next" href={marketplacePath({ q, agent, after: next })} className={buttonClass()}>
              Next page
            </Link>
          )}
        </nav>
      )}
    </div>
  );
}
