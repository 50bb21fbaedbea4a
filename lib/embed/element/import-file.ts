import { HOST } from "./files";

let failures = 0;

/** Loads one of the embed's own modules. */
export async function importFile<Module>(url: string): Promise<Module> {
  try {
    // Browsers remember a failed import by its address, so trying again needs a new one.
    return await import(failures ? `${url}?retry=${failures}` : url);
  } catch (cause) {
    failures++;
    throw new Error(`The agent's code could not be loaded from ${HOST}. Check the connection, or reload the page.`, {
      cause,
    });
  }
}
