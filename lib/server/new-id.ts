import { customAlphabet } from "nanoid";

/** 124 random bits, safe in a URL and an HTML attribute. */
export const newId: () => string = customAlphabet("0123456789abcdefghijklmnopqrstuvwxyz", 24);
