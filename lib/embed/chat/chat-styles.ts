export const CHAT_STYLES = `
:host { display: block; min-width: 0; min-height: 0; height: 100%; }
.root { position: relative; display: flex; flex-direction: column; height: 100%; background: var(--surface); }
.scroller { position: relative; flex: 1; min-height: 0; padding: 14px 14px 6px; overflow: hidden auto; scroll-padding-bottom: 48px; overscroll-behavior: contain; scrollbar-width: thin; scrollbar-color: var(--line) transparent; outline-offset: -2px; }
.scroller, .stack { display: flex; flex-direction: column; gap: 10px; }
.stack:empty { display: none; }
.scroller > * { flex: none; }
.log > * { animation: rise .18s ease-out; }

.message { display: flex; flex-direction: column; align-items: flex-start; gap: 8px; }
.message.user { align-items: flex-end; }
.bubble { max-width: 88%; padding: 8px 12px; border-radius: var(--radius); background: var(--fill); white-space: pre-wrap; overflow-wrap: anywhere; }
.user .bubble { background: var(--accent); color: var(--on-accent); }
.bubble:empty::before { content: "…"; animation: pulse 1s infinite; }
.markdown { display: grid; grid-template-columns: minmax(0, 1fr); gap: 8px; white-space: normal; }
.markdown :is(p, ul, ol, pre, blockquote, hr) { margin: 0; }
.markdown :is(ul, ol) { padding-inline-start: 22px; }
.markdown .title { font-weight: 650; }
.markdown a { color: var(--accent); }
.markdown code { padding: 1px 4px; border-radius: 4px; background: var(--line); font: 12.5px/1.5 ui-monospace, SFMono-Regular, Menlo, monospace; }
.markdown pre { padding: 8px 10px; border-radius: 8px; background: var(--surface); white-space: pre-wrap; }
.markdown pre code { padding: 0; background: none; }
.markdown blockquote { padding-inline-start: 10px; border-inline-start: 2px solid var(--line); color: var(--soft); }
.markdown hr { border: 0; border-top: 1px solid var(--line); }
.markdown table { display: block; overflow-x: auto; border-collapse: collapse; font-size: 13px; overflow-wrap: normal; }
.markdown :is(th, td) { padding: 3px 8px; border-bottom: 1px solid var(--line); text-align: start; }
.reactions { display: flex; margin: -6px 0 -4px; }
.reactions .round { width: 28px; height: 28px; }
.reactions .icon { width: 15px; height: 15px; }
.reactions .down .icon { rotate: 180deg; }
.reactions [aria-pressed="true"], .composer [aria-expanded="true"].round { color: var(--accent); background: var(--fill); }
.memory { display: flex; flex-direction: column; gap: 10px; outline: 0; }
.memory h2, .memory h3 { margin: 0; font-size: 14px; font-weight: 600; overflow-wrap: anywhere; }
.memory h3 { font-size: 13px; }
.chip.sure { border-color: var(--danger); color: var(--danger); }
.chip:disabled { opacity: .5; pointer-events: none; }
.chips { display: flex; flex-wrap: wrap; gap: 6px; max-width: 100%; }
.chip { max-width: 100%; padding: 4px 11px; border: 1px solid var(--line); border-radius: 99px; font-size: 13px; overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
.chip:hover { border-color: var(--accent); background: var(--fill); }
.note { color: var(--soft); font-size: 12px; overflow-wrap: anywhere; }
.error { padding: 8px 10px; border-radius: 8px; background: color-mix(in srgb, var(--danger) 9%, var(--surface)); color: var(--danger); font-size: 13px; white-space: pre-wrap; overflow-wrap: anywhere; }
.error strong { display: block; font-weight: 600; }

.call { display: flex; flex-direction: column; gap: 8px; padding: 10px 12px; border: 1px solid var(--line); border-radius: 12px; }
.call header { display: flex; align-items: center; gap: 8px; }
.name { min-width: 0; font: 600 13px/1.5 ui-monospace, SFMono-Regular, Menlo, monospace; overflow-wrap: anywhere; }
.status { display: flex; flex: none; align-items: center; gap: 6px; margin-left: auto; color: var(--soft); font-size: 12px; }
.status::before { content: ""; width: 6px; height: 6px; border-radius: 50%; background: #22a565; }
.status[data-status="Running"]::before { background: var(--accent); animation: pulse 1s infinite; }
.status[data-status="Failed"]::before { background: var(--danger); }
.value { font-size: 13px; white-space: pre-wrap; overflow-wrap: anywhere; }
.value dl { display: grid; grid-template-columns: fit-content(40%) minmax(0, 1fr); gap: 3px 14px; }
.value dt { color: var(--soft); }
.value ul { display: grid; gap: 3px; list-style: none; }
.value .nested { grid-column: 1 / -1; padding-left: 10px; border-left: 2px solid var(--line); }
.value li + li:has(dl) { padding-top: 4px; border-top: 1px solid var(--line); }

form, fieldset { display: flex; flex-direction: column; gap: 10px; min-width: 0; margin: 0; }
fieldset { padding: 8px 10px 10px; border: 1px solid var(--line); border-radius: 8px; }
legend { padding: 0 4px; }
label, legend { font-size: 13px; font-weight: 550; overflow-wrap: anywhere; }
.field { display: flex; flex: 1; flex-direction: column; gap: 3px; min-width: 0; }
.heading { display: flex; align-items: center; gap: 6px; }
.field :is(input:not([type="checkbox"]), select, textarea) { width: 100%; min-height: 34px; padding: 6px 9px; border: 1px solid color-mix(in srgb, var(--ink) 20%, var(--surface)); border-radius: 8px; background: var(--surface); outline-offset: -1px; }
.field textarea { font-family: ui-monospace, Menlo, monospace; resize: vertical; }
input[type="checkbox"] { width: 16px; height: 16px; margin: 0; accent-color: var(--accent); }
.row { display: flex; align-items: flex-end; gap: 4px; }
.row > fieldset { flex: 1; }
fieldset > .chip { align-self: flex-start; }
.actions { position: sticky; bottom: -6px; margin: -6px 0; padding: 6px 0; background: var(--surface); display: flex; justify-content: flex-end; gap: 6px; font-size: 13px; }
.quiet { padding: 6px 12px; border-radius: 8px; color: var(--soft); }
.quiet:hover { background: var(--fill); }

.composer { flex: none; flex-direction: row; align-items: center; gap: 0; margin: 6px 10px 10px; padding: 4px; border: 1px solid var(--line); border-radius: 22px; transition: border-color .12s, box-shadow .12s; }
.composer:has(input:focus) { border-color: var(--accent); }
.composer.listening { box-shadow: 0 0 0 3px var(--agent-mic-glow, color-mix(in srgb, var(--accent) 35%, transparent)); }
.composer input { flex: 1; min-width: 0; padding: 4px; border: 0; outline: 0; background: none; text-overflow: ellipsis; }
::placeholder { color: var(--soft); }
.send, .send:hover { background: var(--accent); color: var(--on-accent); }
.send:disabled { background: var(--fill); color: var(--soft); cursor: default; }
.menu { position: absolute; inset: auto 10px 58px; z-index: 1; max-height: min(300px, 100% - 64px); padding: 4px; overflow-y: auto; scrollbar-width: thin; border: 1px solid var(--line); border-radius: 12px; background: var(--surface); box-shadow: 0 8px 28px #0002; animation: rise .12s ease-out; }
.menu.memory { padding: 12px; }
.option { padding: 6px 10px; border-radius: 8px; cursor: pointer; }
.option .note { overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
.option:hover, .option[aria-selected="true"] { background: var(--fill); }
.option[aria-selected="true"] .name { color: var(--accent); }
/* Phones zoom in on a field with smaller text. */
@media (pointer: coarse) { input, select, textarea { font-size: 16px; } }
`;
