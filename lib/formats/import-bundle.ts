import type { Files } from "@/lib/skill/bundle";
import { type CheckedBundle, checkBundle } from "@/lib/skill/check/check-bundle";
import { tidyFiles } from "./tidy-files";

/** The way in for an author's files, from whichever door they come. Errors are listed before warnings. */
export async function importBundle(saved: Files): Promise<CheckedBundle> {
  const { files, repairs } = tidyFiles(saved);
  const checked = await checkBundle(files);
  const problems = [...checked.problems, ...repairs];
  return { ...checked, problems };
}
