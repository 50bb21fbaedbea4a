/** How much of an allowance is used. It is decoration: give the figures beside it. */
export function Meter({ used, limit }: { used: number; limit: number }) {
  const share = limit > 0 ? Math.min(1, used / limit) : 1;
  return (
    <div aria-hidden className="h-1.5 overflow-hidden rounded-full bg-line">
      <div
        className={`h-full rounded-full ${share < 1 ? "bg-accent-solid" : "bg-warn"}`}
        style={{ width: `${share * 100}%` }}
      />
    </div>
  );
}
