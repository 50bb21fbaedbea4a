"use client";

import { QueryClient, QueryClientProvider } from "@tanstack/react-query";
import { createContext, type ReactNode, useState } from "react";
import { Toaster } from "sonner";
import { THEME_COOKIE, type Theme } from "./theme";

const YEAR_SECONDS = 365 * 24 * 60 * 60;

export const ThemeContext = createContext<{ theme: Theme; choose(theme: Theme): void }>({
  theme: "system",
  choose() {},
});

export function Providers({ initialTheme, children }: { initialTheme: Theme; children: ReactNode }) {
  // A self-hosted server may be in reach while the browser thinks that it is offline.
  const [client] = useState(
    () =>
      new QueryClient({ defaultOptions: { queries: { networkMode: "always" }, mutations: { networkMode: "always" } } }),
  );
  const [theme, setTheme] = useState(initialTheme);

  function choose(next: Theme) {
    setTheme(next);
    document.documentElement.dataset.theme = next;
    // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API is missing on plain-http origins.
    document.cookie = `${THEME_COOKIE}=${next}; path=/; max-age=${YEAR_SECONDS}; samesite=lax`;
  }

  return (
    <QueryClientProvider client={client}>
      <ThemeContext value={{ theme, choose }}>{children}</ThemeContext>
      <Toaster theme={theme} position="bottom-left" style={{ fontFamily: "inherit" }} />
    </QueryClientProvider>
  );
}
