export function PageSkeleton() {
  return (
    <div role="status" aria-label="Loading" className="page pt-10 motion-safe:animate-pulse sm:pt-14">
      <div className="h-9 w-48 rounded-lg bg-sunken" />
      <div className="mt-3 h-5 w-80 max-w-full rounded-md bg-sunken" />
      <div className="mt-8 grid gap-4 sm:grid-cols-2 lg:grid-cols-3">
        <div className="h-56 rounded-2xl bg-sunken" />
        <div className="h-56 rounded-2xl bg-sunken" />
        <div className="h-56 rounded-2xl bg-sunken" />
      </div>
    </div>
  );
}
