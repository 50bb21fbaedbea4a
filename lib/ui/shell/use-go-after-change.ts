import { useRouter } from "next/navigation";
import { useTransition } from "react";

/** Navigates, and drops the router's cached pages, which the Back button would show as they were before the change. */
export function useGoAfterChange() {
  const router = useRouter();
  const [going, start] = useTransition();
  const go = (path: string) =>
    start(() => {
      router.push(path);
      router.refresh();
    });
  return [going, go] as const;
}
