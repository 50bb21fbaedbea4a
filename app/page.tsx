import { ArrowRight } from "lucide-react";
import Link from "next/link";
import { currentActor } from "@/lib/server/auth/current-actor";
import { searchSkills } from "@/lib/server/registry/search-skills";
import { buttonClass } from "@/lib/ui/kit/button";
import { SkillGrid } from "@/lib/ui/skill/skill-grid";
import { Guarantees, Steps } from "./_home/explainers";
import { HeroStage } from "./_home/hero-stage";

export default async function HomePage() {
  const actor = await currentActor();
  const official = (await searchSkills({ limit: 6 })).items.filter((skill) => skill.official);
  return (
    <div className="page space-y-20 sm:space-y-24">
      <section className="grid grid-cols-1 items-center gap-10 pt-10 sm:pt-20 lg:grid-cols-2 lg:gap-16">
        <div>
          <h1 className="text-[2.6rem]/[1.05] font-semibold tracking-[-0.04em] text-balance sm:text-6xl/[1.03]">
            Give your site a character <span className="text-accent">with skills.</span>
          </h1>
          <p className="mt-6 max-w-lg text-lg/7 text-muted">
            Build a 3D agent, teach it with signed skills that stay in their sandbox, and put it on any page with one
            snippet.
          </p>
          <div className="mt-8 flex flex-wrap gap-3">
            <Link href={actor ? "/agents" : "/sign-in"} className={buttonClass({ variant: "primary", size: "large" })}>
              {actor ? "Open your agents" : "Build your agent"}
              <ArrowRight />
            </Link>
            <Link href="/skills" className={buttonClass({ size: "large" })}>
              Browse skills
            </Link>
          </div>
          {!actor && <p className="mt-4 text-[13px] text-muted">No wallet? Make one in your browser with one click.</p>}
        </div>
        <HeroStage />
      </section>
      <Steps />
      <Guarantees />
      {official.length > 0 && (
        <section>
          <div className="mb-7 flex flex-wrap items-baseline justify-between gap-2">
            <h2 className="text-2xl font-semibold tracking-tight">Start with the official skills</h2>
            <Link href="/skills" className="link text-sm">
              See all skills
            </Link>
          </div>
          <SkillGrid skills={official} />
        </section>
      )}
      <section className="text-center">
        <h2 className="mb-6 text-3xl font-semibold tracking-tight text-balance">
          Your first agent is waiting in the wings
        </h2>
        <Link href="/agents" className={buttonClass({ variant: "primary", size: "large" })}>
          Meet it
          <ArrowRight />
        </Link>
      </section>
    </div>
  );
}
