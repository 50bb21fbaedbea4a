import "./globals.css";
import { GeistMono } from "geist/font/mono";
import { GeistSans } from "geist/font/sans";
import type { Metadata } from "next";
import { cookies } from "next/headers";
import type { ReactNode } from "react";
import { currentActor } from "@/lib/server/auth/current-actor";
import { EARLY_INPUT_SCRIPT } from "@/lib/ui/shell/early-input-script";
import { Header } from "@/lib/ui/shell/header";
import { Providers } from "@/lib/ui/shell/providers";
import { THEME_COOKIE, toTheme } from "@/lib/ui/shell/theme";
import { ThemeSwitch } from "@/lib/ui/shell/theme-switch";

export const metadata: Metadata = {
  title: { default: "Troupe: 3D agents with skills you can trust", template: "%s · Troupe" },
  description: "Build a 3D agent, give it signed and sandboxed skills, and put it on any site with one snippet.",
};

export default async function RootLayout({ children }: { children: ReactNode }) {
  const theme = toTheme((await cookies()).get(THEME_COOKIE)?.value);
  const actor = await currentActor();
  return (
    <html lang="en" data-theme={theme} className={`${GeistSans.variable} ${GeistMono.variable}`}>
      <body className="flex min-h-dvh flex-col bg-page font-sans text-ink antialiased">
        <script>{EARLY_INPUT_SCRIPT}</script>
        <Providers initialTheme={theme}>
          <a href="#main" className="fixed -top-20 left-2 z-30 rounded-lg bg-surface px-3 py-2 text-sm focus:top-2">
            Skip to content
          </a>
          <Header address={actor?.address} />
          <main id="main" className="flex-1 pb-20">
            {children}
          </main>
          <footer className="border-t">
            <div className="page flex items-center justify-between gap-4 py-5 text-[13px] text-muted">
              Troupe is open source, and yours to host.
              <ThemeSwitch />
            </div>
          </footer>
        </Providers>
      </body>
    </html>
  );
}
