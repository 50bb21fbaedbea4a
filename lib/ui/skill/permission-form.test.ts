import fc from "fast-check";
import { expect, test } from "vitest";
import { NO_PERMISSIONS, widens } from "@/lib/skill/permissions";
import { permissionChoices, readPermissionForm, toPermissionForm } from "./permission-form";

const requested = { ...NO_PERMISSIONS, network: ["a.example.com", "*.example.org"], llm: true, call: ["*"] };

test("no ticking or typing gives more than was asked for without an error", () => {
  const hosts = fc.subarray(["a.example.com", "b.example.org", "*.example.org", "example.net", "*", "not/a/host"]);
  fc.assert(
    fc.property(fc.array(fc.nat(3)), hosts, (clicks, typed) => {
      const ticked = clicks.reduce((before, line) => permissionChoices(requested, before)[line].toggled, requested);
      const { permissions, error } = readPermissionForm(requested, {
        ticked,
        typed: { network: typed.join(), call: "" },
      });
      if (!error) expect(widens(requested, permissions)).toBe(false);
    }),
    { seed: 1 },
  );
});

test("a narrowed grant comes back from its form unchanged", () => {
  const granted = { ...NO_PERMISSIONS, network: ["a.example.com", "b.example.org"], call: ["toast"] };
  expect(readPermissionForm(requested, toPermissionForm(requested, granted))).toEqual({ permissions: granted });
});
