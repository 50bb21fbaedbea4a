import { expect, it } from "vitest";
import { describePermissions } from "./describe-permissions";
import { NO_PERMISSIONS, requestedPermissions, widens } from "./permissions";

const asked = (permissions, runsCode = true) => requestedPermissions({ manifest: { permissions }, runsCode });
const words = (permissions) => describePermissions(permissions).map(({ text }) => text);

it("denies what a manifest leaves out, and knowledge to any browser skill", () => {
  expect(words(asked({ network: ["api.example.com"], knowledge: true }))).toEqual(["Can contact api.example.com"]);
});

it("asks for everything when the manifest is silent, unless there is no code", () => {
  expect(asked(undefined)).toEqual({
    network: ["*"],
    llm: true,
    microphone: true,
    memory: true,
    knowledge: false,
    call: ["*"],
  });
  expect(asked(undefined, false)).toEqual(NO_PERMISSIONS);
});

it("tells a wider request from a narrower one", () => {
  const granted = asked({ network: ["*.example.org"], llm: true, call: ["a"] });
  expect(widens(granted, asked({ network: ["api.example.org"] }))).toBe(false);
  for (const wider of [{ network: ["*"] }, { network: ["localhost:80"] }, { memory: true }, { call: ["*"] }]) {
    expect(widens(granted, asked(wider))).toBe(true);
  }
});
