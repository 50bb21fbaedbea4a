import { formatDate, formatNumber } from "@/lib/ui/kit/wording";

export function DayChart({ name, days }: { name: string; days: { day: string; value: number }[] }) {
  const most = Math.max(...days.map(({ value }) => value));
  return (
    <figure className="card p-4">
      <figcaption className="flex justify-between gap-3 text-[13px]">
        <span className="font-medium">{name}</span>
        <span className="text-muted tabular-nums">Peak {formatNumber(most)}</span>
      </figcaption>
      <ol className={`mt-4 flex h-28 ${days.length > 31 ? "gap-px" : "gap-0.5"}`}>
        {days.map(({ day, value }) => {
          const text = `${formatDate(day)}: ${formatNumber(value)}`;
          return (
            <li key={day} title={text} aria-label={text} className="flex flex-1 items-end rounded-xs hover:bg-sunken">
              <div
                className={`min-h-0.5 w-full rounded-xs ${value > 0 ? "bg-accent-solid" : "bg-line"}`}
                style={{ height: `${(value / (most || 1)) * 100}%` }}
              />
            </li>
          );
        })}
      </ol>
      <p aria-hidden className="mt-2 flex justify-between text-xs text-muted">
        <span>{days[0] && formatDate(days[0].day)}</span>
        <span>Today</span>
      </p>
    </figure>
  );
}
