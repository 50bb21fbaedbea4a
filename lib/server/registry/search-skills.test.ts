import fc from "fast-check";
import { beforeAll, expect, it } from "vitest";
import { makeBundle } from "@/lib/skill/testing/make-bundle";
import { instance } from "../instance/instance";
import { newUser, publish, withSeededInstance } from "../testing/scenario";
import { getSkill } from "./get-skill";
import { searchSkills } from "./search-skills";
import { seedOfficialSkills } from "./seed-official-skills";

withSeededInstance();
const names = async (q) => (await searchSkills({ q })).items.map(({ name }) => name);

beforeAll(async () => {
  const author = await newUser();
  await publish(author, makeBundle({ name: "oolong", description: "Steeps leaves." }));
  await publish(author, makeBundle({ name: "oolong-timer", description: "Counts down." }));
  await publish(author, makeBundle({ name: "kettle", description: "Boiling water for oolong.\0 Thé vert." }));
  await publish(author, makeBundle({ name: "oolong-unlisted" }), "unlisted");
  await publish(author, makeBundle({ name: "oolong-private" }), "private");
});

it("ranks the exact name, then names, then descriptions, and finds only public skills", async () => {
  expect(await names("Oolong")).toEqual(["oolong", "oolong-timer", "kettle"]);
});

it.each(["boils", "boili", "the boiling water", "THÉ"])("finds a skill by %s", async (q) => {
  expect(await names(q)).toContain("kettle");
});

it("takes any text as words", async () => {
  expect(await names("'); :* & | !")).toEqual([]);
  const property = fc.asyncProperty(fc.string({ unit: "binary", maxLength: 12 }), async (text) => {
    expect(await names(`zzzz ${text}`)).toEqual([]);
  });
  await fc.assert(property, { seed: 5, numRuns: 60 });
});

it("pages through every skill once, official ones first", async () => {
  const seen = [];
  for (let page = { next: undefined }; page.next !== null; ) {
    page = await searchSkills({ limit: 2, after: page.next });
    seen.push(...page.items);
  }
  expect(seen).toEqual((await searchSkills({ limit: 100 })).items);
  expect(seen.map(({ official }) => official).join()).toMatch(/^(true,)+false/);
});

it("lists the highest stable public version, whatever the order of publishing", async () => {
  const author = await newUser();
  const versions = ["1.2.0", "1.10.0", "2.0.0-beta.1", "1.9.0"];
  await Promise.all(versions.map((version) => publish(author, makeBundle({ name: "samovar", version }))));
  await publish(author, makeBundle({ name: "samovar", version: "3.0.0" }), "private");
  await publish(author, makeBundle({ name: "samovar", version: "2.5.0" }), "unlisted");
  expect((await searchSkills({ q: "samovar" })).items).toMatchObject([{ version: "1.10.0" }]);

  const wanted = { publisher: author.address, name: "samovar" };
  const skill = await getSkill(null, wanted);
  expect([skill.version, skill.versions.map(({ version }) => version)]).toEqual([
    "1.10.0",
    ["2.0.0-beta.1", "1.10.0", "1.9.0", "1.2.0"],
  ]);
  await expect(getSkill(null, { ...wanted, version: "3.0.0" })).rejects.toMatchObject({ code: "not_found" });
  expect((await getSkill(null, { ...wanted, version: "2.5.0" })).visibility).toBe("unlisted");
  expect((await getSkill(author, { ...wanted, version: "3.0.0" })).visibility).toBe("private");
});

it("seeds the official skills only once", async () => {
  const before = await instance().db.release.count();
  await seedOfficialSkills();
  expect(await instance().db.release.count()).toBe(before);
});
