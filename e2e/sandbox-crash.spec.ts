import { expect, test } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { makeSkill } from "@/lib/runtime/testing/make-skill";
import { openSite } from "./support/sandbox/open-site";

const WAITER = `export const wait = (_, ctx) => { ctx.memory.write("kept", 7); return ctx.speak("now").then(() => new Promise(() => {})); };
  export const kept = (_, ctx) => ctx.memory.read("kept");`;

// Playwright gives up on a page when one of its frames crashes, so Puppeteer drives this one.
test("a frame whose process dies fails its calls, and is rebuilt", async ({ launchOptions }) => {
  const browser = await puppeteer.launch({
    executablePath: launchOptions.executablePath,
    args: ["--no-sandbox", "--disable-3d-apis", "--site-per-process"],
  });
  const agent = await openSite(await browser.newPage());
  try {
    // Another site than the page's, as a real instance is, so that the frame has a process of its own.
    const frameUrl = `${agent.instance.origin.replace("127.0.0.1", "localhost")}/sandbox`;
    await agent.start([makeSkill("waiter", WAITER)], { frameUrl, heartbeatMs: 500 });
    await agent.evaluate("void (window.waiting = runtime.perform('wait'))");
    await expect.poll(() => agent.evaluate("seen.speech")).toEqual(["now"]);

    const frame = await (await browser.waitForTarget((target) => target.url() === frameUrl)).createCDPSession();
    const crashed = new Promise((resolve) => frame.once("Inspector.targetCrashed", resolve));
    // The process dies before it can answer.
    void Promise.allSettled([frame.send("Page.crash")]);
    await crashed;

    expect(await agent.evaluate("waiting")).toEqual({ ok: false, error: expect.stringMatching(/sandbox crashed/) });
    expect(await agent.perform("kept")).toEqual({ ok: true, data: 7 });
  } finally {
    agent.close();
    await browser.close();
  }
});
