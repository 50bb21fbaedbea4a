/** Texts in one call. */
export const MAX_TEXTS = 256;

/** Calls that may be under way at once. */
export const MAX_CALLS = 64;

/** Of one text. Prose reaches the model's own length well before this, which only spares the tokenizer. */
export const MAX_CHARACTERS = 4096;
