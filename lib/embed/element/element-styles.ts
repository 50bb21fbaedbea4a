export const ELEMENT_STYLES = `
:host { display: block; width: 400px; max-width: 100%; height: 600px; }
:host([kiosk]) { height: 400px; }
.root { display: block; position: relative; width: 100%; height: 100%; container-type: inline-size; }
.card { position: relative; display: grid; grid-template: minmax(0, 42%) minmax(0, 1fr) / minmax(0, 1fr); height: 100%; overflow: hidden; border: 1px solid var(--line); border-radius: 18px; background: var(--surface); box-shadow: var(--agent-shadow, 0 1px 2px #0000000d); transition: grid-template-rows .2s; }
.stage { position: relative; overflow: hidden; background: var(--background, radial-gradient(90% 100% at 50% 0, color-mix(in srgb, var(--tint, var(--soft)) 22%, var(--surface)), var(--surface))); }
canvas, .poster { position: absolute; inset: 0; width: 100%; height: 100%; }
canvas { opacity: 0; }
.poster { display: grid; place-items: center; grid-template: 100% / 100%; }
.likeness, .launcher .face { overflow: hidden; border-radius: 50%; background: color-mix(in srgb, var(--tint, var(--soft)) 24%, var(--surface)); }
.likeness { height: 62%; max-height: 200px; aspect-ratio: 1; }
.likeness:empty, .face:empty { animation: pulse 1.6s infinite; }
.likeness svg, .face svg { display: block; width: 100%; height: 100%; }
.drawn canvas { opacity: 1; }
.drawn .poster { display: none; }
.title { position: absolute; top: 12px; left: 16px; max-width: 32%; overflow: hidden; text-overflow: ellipsis; white-space: nowrap; font-weight: 600; }
.caption { position: absolute; inset: auto 12px 8px; width: fit-content; max-height: calc(4.35em + 4px); margin: auto; padding: 4px 10px; overflow: hidden; border-radius: 10px; background: #141418d9; color: #fff; font-size: 13px; text-align: center; overflow-wrap: anywhere; }
.caption:empty { display: none; }
.body { min-height: 0; border-top: 1px solid var(--line); }
.body:empty::before { content: ""; display: block; width: 55%; height: 36px; margin: 14px; border-radius: var(--radius); background: var(--fill); animation: pulse 1.6s infinite; }
.failure { position: absolute; inset: 0; display: grid; place-content: center; justify-items: center; gap: 8px; padding: 24px; background: var(--surface); text-align: center; overflow-wrap: anywhere; }
.failure strong { font-size: 15px; font-weight: 600; }
.failure p { max-width: 320px; margin-bottom: 8px; color: var(--soft); font-size: 13px; }
.close { position: absolute; top: 6px; right: 6px; }
.root:not(.floating) :is(.launcher, .close), .kiosk :is(.body, .title) { display: none; }
@container (min-width: 680px) { .card { grid-template: minmax(0, 1fr) / minmax(0, 1fr) min(50%, 440px); } .body { border-top: 0; border-left: 1px solid var(--line); } }
.root.kiosk .card { grid-template: 100% / 100%; }
.kiosk:not(.floating) .card { border: 0; border-radius: 0; background: none; box-shadow: none; }
.kiosk:not(.floating) .stage { background: var(--background, none); }

:host([mode="floating"]) { position: fixed; z-index: 2147483000; width: 320px; height: 420px; max-width: calc(100vw - 32px); max-height: calc(100dvh - 48px); pointer-events: none; }
.root.floating { pointer-events: none; }
.floating .card { grid-template-rows: minmax(0, 32%) minmax(0, 1fr); pointer-events: auto; box-shadow: var(--agent-shadow, 0 12px 40px #0003); animation: rise .18s ease-out; }
.floating:not(.open) .card, .floating.open .launcher { display: none; }
.launcher { position: absolute; inset: var(--corner); width: 60px; height: 60px; padding: 3px; border-radius: 50%; background: var(--surface); box-shadow: 0 0 0 1px var(--line), var(--agent-shadow, 0 6px 20px #0003); pointer-events: auto; transition: scale .15s; }
.launcher:hover { scale: 1.06; }
.face { display: block; height: 100%; }
`;
