export const THEMES = ["system", "light", "dark"] as const;
export type Theme = (typeof THEMES)[number];

/** A cookie rather than storage, so that the server renders the right theme and nothing flashes. */
export const THEME_COOKIE = "troupe-theme";

export function toTheme(text: string | undefined): Theme {
  return THEMES.find((theme) => theme === text) ?? "system";
}
