import fc from "fast-check";
import { expect, test } from "vitest";
import { section } from "./section";

const pieces = ["<", "＜", "/", " ", "\n", "\u200b", "troupe", "TROUPE", "tro", "upe", "-skill", ">", '"', "\\"];
const text = fc.array(fc.constantFrom(...pieces), { maxLength: 30 }).map((parts) => parts.join(""));

test("no name or text can open or close a section, however it is spelt", () => {
  const property = fc.property(text, text, (name, body) => {
    const written = section("skill", { name }, body);
    const plain = written.normalize("NFKC").replace(/[\s\u200b/]/g, "");
    expect(plain.match(/<troupe/gi)).toHaveLength(2);
    expect(written.split("\n")[0]).toMatch(/^<troupe-skill name="[^>]*">$/);
  });
  fc.assert(property, { seed: 1, numRuns: 2000 });
});

test("other markup is left as its author wrote it", () => {
  expect(section("skill", {}, "Use <b> when a < b.")).toBe("<troupe-skill>\nUse <b> when a < b.\n</troupe-skill>");
});
