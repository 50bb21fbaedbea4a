export function count(amount: number, noun: string): string {
  return `${amount} ${noun}${amount === 1 ? "" : "s"}`;
}

export function capitalise(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

/** In UTC and one locale, so that the server and the browser render the same text. */
export function formatDate(date: string | Date): string {
  return new Date(date).toLocaleDateString("en-GB", { dateStyle: "medium", timeZone: "UTC" });
}

export function formatTime(date: string | Date): string {
  return `${formatDate(date)}, ${new Date(date).toISOString().slice(11, 16)} UTC`;
}

export function formatNumber(amount: number): string {
  return Math.round(amount).toLocaleString("en-GB");
}

export function formatList(names: readonly string[]): string {
  return new Intl.ListFormat("en-GB").format(names);
}
