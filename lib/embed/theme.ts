/** The base of both shadow roots. Of the host page's styles, only `color-scheme` and `--agent-*` get past `.root`. */
export const THEME = `
.root {
  all: initial; color-scheme: inherit; visibility: inherit; box-sizing: border-box;
  --accent: var(--agent-accent, light-dark(#5b4be0, #a79bff));
  --on-accent: oklch(from var(--accent) clamp(.16, (.68 - l) * 1000, 1) 0 0);
  --surface: var(--agent-surface, light-dark(#fff, #131316));
  --ink: var(--agent-on-surface, light-dark(#1a1a20, #ededf0));
  --soft: color-mix(in srgb, var(--ink) 66%, var(--surface));
  --line: color-mix(in srgb, var(--ink) 12%, var(--surface));
  --fill: color-mix(in srgb, var(--ink) 5%, var(--surface));
  --danger: color-mix(in srgb, #f0323c 72%, var(--ink));
  --radius: var(--agent-bubble-radius, 14px);
  color: var(--ink);
  font: 14px/1.45 var(--agent-chat-font, ui-sans-serif, system-ui, sans-serif);
  -webkit-font-smoothing: antialiased;
}
.root * { box-sizing: border-box; }
:host([hidden]), [hidden] { display: none !important; }
p, dl, dd, ul { margin: 0; padding: 0; }
button, input, select, textarea { font: inherit; color: inherit; }
button { padding: 0; border: 0; background: none; cursor: pointer; transition: background-color .12s, border-color .12s; }
:focus-visible { outline: 2px solid var(--accent); outline-offset: 1px; }
.icon { width: 18px; height: 18px; fill: none; stroke: currentColor; stroke-width: 1.8; stroke-linecap: round; stroke-linejoin: round; }
.round { display: grid; place-items: center; flex: none; width: 32px; height: 32px; border-radius: 50%; color: var(--soft); }
.round:hover { background: var(--fill); color: var(--ink); }
.primary { padding: 6px 16px; border-radius: 8px; background: var(--accent); color: var(--on-accent); font-weight: 550; }
@keyframes pulse { 50% { opacity: .35; } }
@keyframes rise { from { opacity: 0; translate: 0 4px; } }
@media (prefers-reduced-motion: reduce) { .root, .root *, .root ::before { animation: none !important; transition: none !important; } }
`;
