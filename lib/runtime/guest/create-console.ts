import { CONSOLE_LEVELS, type ConsoleLevel } from "../events";

const LINE_LENGTH = 8192;

function show(value: unknown): string {
  if (typeof value !== "object" || value instanceof Error) return String(value);
  try {
    return JSON.stringify(value);
  } catch {
    return Object.prototype.toString.call(value);
  }
}

/** A console whose lines go to the trace. Methods with no level of their own, such as `table`, print as `log`. */
export function createConsole(write: (level: ConsoleLevel, text: string) => void): object {
  return new Proxy(
    {},
    {
      get(_, name) {
        const level = CONSOLE_LEVELS.find((known) => known === name) ?? "log";
        return (...values: unknown[]) => {
          if (name !== "assert" || !values.shift()) write(level, values.map(show).join(" ").slice(0, LINE_LENGTH));
        };
      },
    },
  );
}
