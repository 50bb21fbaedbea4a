type Config = Record<string, unknown>;

/** One setting as it is being typed. A string is typed as it is, and any other value as JSON. */
export interface ConfigField {
  name: string;
  kind: "text" | "boolean" | "json";
  text: string;
  /** The manifest's value in the same spelling, if it has one. */
  fallback?: string;
}

export function toConfigForm(defaults: Config, overrides: Config): ConfigField[] {
  return Object.entries({ ...defaults, ...overrides }).map(([name, value]) => {
    const hasDefault = Object.hasOwn(defaults, name);
    const all = (type: string) => typeof value === type && (!hasDefault || typeof defaults[name] === type);
    const kind = all("string") ? "text" : all("boolean") ? "boolean" : "json";
    const spell = (shown: unknown) => (kind === "text" ? String(shown) : JSON.stringify(shown));
    return { name, kind, text: spell(value), fallback: hasDefault ? spell(defaults[name]) : undefined };
  });
}

/** Undefined when the text is not JSON. */
export function parseField({ kind, text }: ConfigField): unknown {
  try {
    return kind === "text" ? text : JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Only what differs from the manifest, so that the rest follows a new version's defaults. */
export function readConfigForm(fields: ConfigField[]): Config {
  const changed = fields.filter(({ text, fallback }) => text !== fallback);
  return Object.fromEntries(changed.map((field) => [field.name, parseField(field)]));
}
