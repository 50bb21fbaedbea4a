import { describe, expect, it } from "vitest";
import { signBundle } from "@/lib/skill/pack-bundle";
import { makeBundle, makeWallet, toFiles } from "@/lib/skill/testing/make-bundle";
import { importBundle } from "./import-bundle";
import { readUpload } from "./read-upload";
import { asFolder, asZip, zipOf } from "./testing/uploads";

const clean = makeBundle();
const text = (path) => new TextDecoder().decode(clean.get(path));
const upload = async (files) => importBundle(await readUpload(files));
const meaning = ({ bundle, files }) => [bundle?.manifest, bundle?.tools, [...files.keys()].sort()];
const everyFile = (change) => toFiles(Object.fromEntries([...clean.keys()].map((path) => [path, change(text(path))])));
const clutter = toFiles({
  ".DS_Store": "x",
  "__MACOSX/._SKILL.md": "x",
  ".git/HEAD": "x",
  "handlers.js:Zone.Identifier": "x",
  "Icon\r": "",
});

describe("files as people save them", () => {
  it.each([
    ["a dropped folder", asFolder(clean, "My Skill/"), 0],
    ["a zip in wrapper folders", asZip(clean, "download/skills/toastmaster/"), 0],
    ["a zip with Windows separators", asZip(clean, "toastmaster\\"), 0],
    ["clutter", asZip(new Map([...clean, ...clutter])), 0],
    ["secrets", asFolder(makeBundle({}, { ".env": "", "a/.npmrc": "", "key.pem": "", "troupe-key-0x1.txt": "" })), 4],
    [
      "a schema under the name that MCP gives it",
      asFolder(makeBundle({}, { "tools.json": text("tools.json").replace("input_schema", "inputSchema") })),
      0,
    ],
    ["byte order marks and CRLF", asFolder(everyFile((body) => `\uFEFF${body.replaceAll("\n", "\r\n")}`)), 0],
    ["a lower-case name", asFolder(makeBundle({}, { "SKILL.md": undefined, "skill.md": text("SKILL.md") })), 1],
    [
      "a comment and a trailing comma",
      asFolder(makeBundle({}, { "manifest.json": text("manifest.json").replace(/\n}$/, ", // done\n}") })),
      1,
    ],
    ["a file beside the folder", [...asFolder(clean, "toastmaster/"), new File(["x"], "notes.txt")], 1],
  ])("%s", async (_, files, repairs) => {
    const imported = await upload(files);
    expect(meaning(imported)).toEqual(meaning(await importBundle(clean)));
    expect(imported.problems.map(({ severity }) => severity)).toEqual(Array(repairs).fill("warning"));
  });

  it("keeps a signed bundle's bytes, even when they could be repaired", async () => {
    const files = await signBundle(
      makeBundle({}, { "tools.json": text("tools.json").replace(/\n}$/, ",}") }),
      makeWallet("a"),
    );
    expect((await upload(asZip(files))).files.get("tools.json")).toEqual(files.get("tools.json"));
  });
});

describe("refusals", () => {
  const MiB = 1024 * 1024;
  const many = Object.fromEntries(Array.from({ length: 1000 }, (_, index) => [`a/${index}`, ""]));
  const zeros = (size) => new Uint8Array(size);

  it.each([
    [{ "../outside.txt": "x" }, "../outside.txt: is not a safe path"],
    [{ "/absolute.txt": "x" }, "/absolute.txt: is not a safe path"],
    [{ "Handlers.js": "x" }, "differs from handlers.js only in case"],
    [many, "1000 files"],
    [{ "a.bin": zeros(25 * MiB + 1) }, "a.bin: is past the limit of 25 MiB"],
    [{ "a.bin": zeros(25 * MiB), "b.bin": zeros(25 * MiB) }, "b.bin: is past the limit of 50 MiB"],
  ])("case %#", async (extra, message) => {
    await expect(upload(asZip(makeBundle({}, extra)))).rejects.toThrow(message);
  });

  it("two skills in one upload", async () => {
    await expect(upload([...asFolder(clean, "a/"), ...asFolder(clean, "b/")])).rejects.toThrow("second skill");
  });

  it("a link", async () => {
    const link = new Map([["link", [new TextEncoder().encode("target"), { os: 3, attrs: 0o120777 << 16 }]]]);
    await expect(upload(asZip(link))).rejects.toThrow("link: is a link");
  });

  it("an archive that is cut short, or holds more than it declares", async () => {
    const zip = zipOf(toFiles({ "a.bin": zeros(MiB) }));
    await expect(upload([new File([zip.slice(0, -30)], "cut.zip")])).rejects.toThrow("cut.zip: could not be read");
    const view = new DataView(zip.buffer);
    view.setUint32(22, 10, true);
    view.setUint32(view.getUint32(zip.length - 6, true) + 24, 10, true);
    await expect(upload([new File([zip], "lying.zip")])).rejects.toThrow("lying.zip: could not be read");
  });
});
