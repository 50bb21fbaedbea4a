import { afterEach, expect, test, vi } from "vitest";
import { createSpeaker } from "./create-speaker";

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

function start(voices = ["a voice"]) {
  vi.useFakeTimers();
  const synthesis = { getVoices: () => voices, speak: vi.fn(), cancel: vi.fn() };
  vi.stubGlobal("speechSynthesis", synthesis);
  vi.stubGlobal("navigator", { userActivation: { hasBeenActive: true } });
  vi.stubGlobal("SpeechSynthesisUtterance", class {});
  const captions = [];
  const speaker = createSpeaker(vi.fn(), ({ type, detail }) => type === "voice:caption" && captions.push(detail.text));
  return { speaker, synthesis, captions };
}

test.each([
  ["muted", true, ["a voice"]],
  ["voiceless", false, []],
])("%s, a line shows its caption and settles with no time passing", async (_, muted, voices) => {
  const { speaker, synthesis, captions } = start(voices);
  speaker.setMuted(muted);
  await speaker.speak("Hello");
  expect(captions).toEqual(["Hello"]);
  expect(synthesis.speak).not.toHaveBeenCalled();
  vi.runAllTimers();
  expect(captions).toEqual(["Hello", null]);
});

test("a stopped skill's lines give way to the next skill's at once", async () => {
  const { speaker, synthesis, captions } = start();
  const stopper = new AbortController();
  for (const text of ["one", "two"]) speaker.speak(text, { skill: "a", signal: stopper.signal });
  speaker.speak("other", { skill: "b", signal: new AbortController().signal });
  await vi.advanceTimersByTimeAsync(0);
  stopper.abort();
  await vi.advanceTimersByTimeAsync(0);
  expect(captions).toEqual(["one", "other"]);
  expect(synthesis.cancel).toHaveBeenCalledOnce();
});

test("a skill's waiting lines are capped, apart from other skills' and from its aborted ones", async () => {
  const { speaker } = start();
  const stopper = new AbortController();
  const say = (skill, { signal } = new AbortController()) => speaker.speak("Hi", { skill, signal });
  for (let line = 0; line < 16; line += 1) say("a", stopper);
  expect(() => say("a")).toThrow("16 lines waiting");
  expect(() => say("b")).not.toThrow();
  stopper.abort();
  expect(() => say("a")).not.toThrow();
  await vi.runAllTimersAsync();
});
