const PIECES = /[A-Za-z]{1,7}|\d{1,3}|[!-/:-@[-`{-~]{1,2}|\s{2,8}|[^\s!-~]/gu;

/** Every model has its own tokenizer, so this is only near. It counts pieces, so that digits and Chinese cost more. */
export function estimateTokens(text: string): number {
  return text.match(PIECES)?.length ?? 0;
}
