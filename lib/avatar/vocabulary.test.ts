import { expect, it } from "vitest";
import { resolveHint } from "./vocabulary";

it.each([
  ["wave", "wave"],
  [" Dance ", "dance"],
  ["YES", "nod"],
  ["no", "shake"],
  ["Cheer", "celebrate"],
  ["backflip", undefined],
  ["constructor", undefined],
])("resolves %j to %s", (name, hint) => expect(resolveHint(name)).toBe(hint));
