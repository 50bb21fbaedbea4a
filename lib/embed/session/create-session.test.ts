import { afterEach, expect, test, vi } from "vitest";
import { lockOf, makeSkill } from "@/lib/runtime/testing/make-skill";
import { sameThreadSandbox } from "@/lib/runtime/testing/start-test-agent";
import { withChangedByte } from "@/lib/skill/testing/make-bundle";
import { createSession } from "./create-session";

afterEach(() => vi.useRealTimers());

const URI = "https://skills.example/mail/";
const MAIL = makeSkill("mail", "export const send = () => 'sent';");

/** A session whose one skill answered 503. It is served once `server.files` is set. */
async function startInOutage() {
  vi.useFakeTimers({ toFake: ["Date"] });
  const server = { files: undefined };
  const fetchFile = vi.fn(async (url) => {
    const body = server.files?.get(url.slice(URI.length));
    return new Response(body, { status: body ? 200 : server.files ? 404 : 503 });
  });
  const session = createSession({
    host: "",
    memoryKey: null,
    onAvatar: vi.fn(),
    runtimeHost: { fetchFile, sandbox: sameThreadSandbox },
  });
  const failures = [];
  session.on(({ type, detail }) => type === "skill:failed" && failures.push(detail.error));
  await session.update({ id: "", skills: [await lockOf(MAIL, URI)], blocked: [] });
  return { session, server, fetchFile, failures };
}

test.each([
  ["call", (session) => session.perform("send")],
  ["command", (session) => session.say("/send {}")],
  ["message", (session) => session.say("Hello")],
])("a %s loads a failed skill again, once the back-off has passed", async (_, use) => {
  const { session, server } = await startInOutage();
  server.files = MAIL;
  await use(session);
  expect([session.skills.length, session.problems.length]).toEqual([0, 1]);
  vi.advanceTimersByTime(5000);
  await use(session);
  expect([session.skills.length, session.problems.length]).toEqual([1, 0]);
  session.dispose();
});

test("an integrity failure stays shown, and is announced once however often it is tried", async () => {
  const { session, server, fetchFile, failures } = await startInOutage();
  server.files = withChangedByte(MAIL, "handlers.js");
  for (let attempt = 0; attempt < 3; attempt += 1) {
    fetchFile.mockClear();
    vi.advanceTimersByTime(60_000);
    expect((await session.perform("send")).error).toContain("not loaded");
    expect(fetchFile).toHaveBeenCalled();
  }
  expect(failures).toEqual([expect.stringContaining("503"), expect.stringContaining("does not match")]);
  expect(session.problems).toMatchObject([{ error: failures[1] }]);
  session.dispose();
});
