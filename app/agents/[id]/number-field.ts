import { type BrainSettings, settingsSchema } from "@/lib/server/brain/settings";

type Name = { [Key in keyof BrainSettings]: BrainSettings[Key] extends number ? Key : never }[keyof BrainSettings];

/** A setting's field, with the bounds that the server holds it to. */
export function numberField(name: Name, label: string, hint: string) {
  const { minValue, maxValue } = settingsSchema.shape[name];
  return { name, label, hint, min: minValue ?? undefined, max: maxValue ?? undefined };
}

export type NumberField = ReturnType<typeof numberField>;
