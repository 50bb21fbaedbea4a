import type { ReactNode } from "react";
import { getBrain } from "@/lib/server/brain/edit-settings";
import { startOfDay } from "@/lib/server/usage/day";
import { getUsage } from "@/lib/server/usage/read-usage";
import { EmptyState } from "@/lib/ui/kit/empty-state";
import { Meter } from "@/lib/ui/kit/meter";
import { Tabs } from "@/lib/ui/kit/tabs";
import { formatNumber } from "@/lib/ui/kit/wording";
import { firstValue, type SearchParams } from "../../../_page/search-params";
import { type AgentParams, loadAgent, titled } from "../load-agent";
import { DayChart } from "./day-chart";
import { SkillTable } from "./skill-table";
import { totalUsage } from "./total-usage";

export const generateMetadata = titled("Usage");

const PERIODS = [7, 30, 90];

function Figure({ name, value, children }: { name: string; value: number; children: ReactNode }) {
  return (
    <div className="card p-4">
      <dt className="text-[13px] text-muted">{name}</dt>
      <dd className="mt-1 text-2xl font-semibold tracking-tight tabular-nums">{formatNumber(value)}</dd>
      <dd className="mt-1 space-y-2 text-xs/5 text-muted">{children}</dd>
    </div>
  );
}

export default async function UsagePage({ params, searchParams }: AgentParams & { searchParams: SearchParams }) {
  const { actor, agent } = await loadAgent((await params).id);
  const asked = Number(firstValue((await searchParams).days));
  const period = PERIODS.includes(asked) ? asked : 30;
  const [{ tokensToday, items }, brain] = await Promise.all([
    getUsage(actor, agent.id, period),
    getBrain(actor, agent.id),
  ]);
  const total = totalUsage(items);
  const days = Array.from({ length: period }, (_, index) => {
    const day = startOfDay(period - 1 - index)
      .toISOString()
      .slice(0, 10);
    return { day, ...totalUsage(items.filter((item) => item.day === day)) };
  });
  const tabs = PERIODS.map((length) => ({
    href: `/agents/${agent.id}/usage?days=${length}`,
    text: `${length} days`,
    current: length === period,
  }));
  return (
    <div className="mx-auto max-w-4xl space-y-4">
      <div className="flex flex-wrap items-end justify-between gap-3">
        <div>
          <h2 className="text-base font-semibold tracking-tight">Usage</h2>
          <p className="mt-0.5 text-sm text-muted">By visitors and your previews, in UTC days.</p>
        </div>
        <Tabs label="Period" tabs={tabs} />
      </div>
      <dl className="grid grid-cols-2 gap-4 md:grid-cols-4">
        <Figure name="Tokens today" value={tokensToday}>
          <p>of {formatNumber(brain.dailyTokenCap)} allowed</p>
          <Meter used={tokensToday} limit={brain.dailyTokenCap} />
        </Figure>
        <Figure name={`Tokens in ${period} days`} value={total.tokens}>
          {formatNumber(total.cachedTokens)} read from a cache
        </Figure>
        <Figure name="Model calls" value={total.modelCalls}>
          For chat and for skills
        </Figure>
        <Figure name="Tool calls" value={total.toolCalls}>
          {formatNumber(total.toolFailures)} failed
        </Figure>
      </dl>
      {items.length === 0 ? (
        <div className="card">
          <EmptyState
            title="Nothing used yet"
            text="Once someone talks to this agent, each skill's share shows here."
          />
        </div>
      ) : (
        <>
          <div className="grid grid-cols-1 gap-4 md:grid-cols-2">
            <DayChart name="Tokens a day" days={days.map(({ day, tokens }) => ({ day, value: tokens }))} />
            <DayChart name="Tool calls a day" days={days.map(({ day, toolCalls }) => ({ day, value: toolCalls }))} />
          </div>
          <SkillTable items={items} />
        </>
      )}
    </div>
  );
}
