import type { ReactNode } from "react";

interface Props {
  back: ReactNode;
  title: string;
  badge: ReactNode;
  actions: ReactNode;
  preview: ReactNode;
  children: ReactNode;
}

/** The layout of the builder and the studio: the work on one side, and the preview staying in view on the other. */
export function Workbench({ back, title, badge, actions, preview, children }: Props) {
  return (
    // One root that is not sticky: after a navigation, Next scrolls past sticky elements to the first other one.
    <div>
      <div className="top-[57px] z-10 mb-6 border-b bg-page lg:sticky">
        <div className="page flex min-h-20 flex-wrap items-center justify-between gap-x-4 gap-y-2 py-3">
          <div className="min-w-0">
            {back}
            <div className="flex items-center gap-2.5">
              <h1 className="truncate text-2xl font-semibold tracking-tight">{title}</h1>
              {badge}
            </div>
          </div>
          <div className="flex items-center gap-3">{actions}</div>
        </div>
      </div>
      <div className="page grid grid-cols-1 items-start gap-8 lg:grid-cols-[minmax(0,29rem)_minmax(0,1fr)]">
        <div className="top-[162px] lg:sticky lg:order-last lg:h-[calc(100dvh-182px)] lg:max-h-[52rem] lg:min-h-[28rem]">
          {preview}
        </div>
        <div className="divide-y *:py-7 *:first:pt-0 lg:**:scroll-mt-20">{children}</div>
      </div>
    </div>
  );
}
