/** Whether a path stays inside its bundle and means the same in a URL, in an archive and on disk. */
export function isBundlePath(path: string): boolean {
  return (
    path.length <= 512 &&
    path.isWellFormed() &&
    !/[\\:\p{Cc}]/u.test(path) &&
    path.split("/").every((part) => part !== "" && part !== "." && part !== ".." && part !== "__proto__")
  );
}

/** The address of a file under a bundle's URI. */
export function fileUrl(uri: string, path: string): string {
  return uri + path.split("/").map(encodeURIComponent).join("/");
}

/** A manifest or a skill's code may write `./a.json` for the file `a.json`. */
export function plainPath(path: string): string {
  return path.replace(/^\.\//, "");
}
