const FILLER = new Set(
  "a an and any are at be by can do for from get how i if in is it me my of on one or please s so that the there this to what with you your".split(
    " ",
  ),
);

/** The lower-case words of a text or of an identifier: `getWeather` and `get_weather` give the same two. */
export function wordsOf(text: string): string[] {
  return (
    text
      .replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2")
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu) ?? []
  );
}

export function isFiller(word: string): boolean {
  return FILLER.has(word);
}

/** Cuts common English endings, so that "dance", "dances" and "dancing" meet. */
export function stem(word: string): string {
  return word.replace(/(?<=.{3})(?:ing|ed|es|e|s)$/, "");
}

/** The stems of the words that say what a text is about. */
export function keywordsOf(text: string): Set<string> {
  return new Set(
    wordsOf(text)
      .filter((word) => !isFiller(word))
      .map(stem),
  );
}
