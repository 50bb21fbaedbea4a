import { zipSync } from "fflate";

/** Files as a browser sends a dropped folder. */
export const asFolder = (files, prefix = "") => [...files].map(([path, bytes]) => new File([bytes], prefix + path));

export const zipOf = (files, prefix = "") =>
  zipSync(Object.fromEntries([...files].map(([path, bytes]) => [prefix + path, bytes])));

export const asZip = (files, prefix = "") => [new File([zipOf(files, prefix)], "skill.zip")];
