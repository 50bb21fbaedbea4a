"use client";

import type { ReactNode } from "react";
import { useEarlyInput } from "../shell/use-early-input";

interface Props {
  back: ReactNode;
  title: string;
  badge: ReactNode;
  tabs?: ReactNode;
  actions: ReactNode;
  /** Without one, the work takes the whole width. */
  preview?: ReactNode;
  /** On a narrow screen, puts the preview under the work. */
  workFirst?: boolean;
  children: ReactNode;
}

/** The layout of the builder and the studio: the work on one side, and the preview staying in view on the other. */
export function Workbench({ back, title, badge, tabs, actions, preview, workFirst = false, children }: Props) {
  return (
    // One root that is not sticky: after a navigation, Next scrolls past sticky elements to the first other one.
    <div ref={useEarlyInput<HTMLDivElement>()}>
      <div className="top-[57px] z-10 mb-6 border-b bg-page lg:sticky">
        <div className="page flex min-h-20 flex-wrap items-center justify-between gap-x-4 gap-y-3 py-3 lg:flex-nowrap">
          <div className="min-w-0 lg:flex-1">
            {back}
            <div className="flex items-center gap-2.5">
              <h1 className="truncate text-2xl font-semibold tracking-tight">{title}</h1>
              {badge}
            </div>
          </div>
          {tabs && <div className="max-lg:order-last max-lg:w-full lg:shrink-0">{tabs}</div>}
          <div className="flex items-center justify-end gap-3 lg:flex-1">{actions}</div>
        </div>
      </div>
      <div
        className={`page grid grid-cols-1 items-start gap-8 ${preview ? "lg:grid-cols-[minmax(0,29rem)_minmax(0,1fr)]" : ""}`}
      >
        {preview && (
          <div
            className={`top-[162px] lg:sticky lg:order-last lg:h-[calc(100dvh-182px)] lg:max-h-[52rem] lg:min-h-[28rem] ${workFirst ? "order-last" : ""}`}
          >
            {preview}
          </div>
        )}
        <div className="divide-y *:scroll-mt-96 *:py-7 *:first:pt-0 lg:*:**:scroll-mt-20">{children}</div>
      </div>
    </div>
  );
}
