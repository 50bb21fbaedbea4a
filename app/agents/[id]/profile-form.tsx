import type { Profile } from "@/lib/server/agents/profile";
import { Field } from "@/lib/ui/kit/field";

export function ProfileForm({ profile, onChange }: { profile: Profile; onChange(changes: Partial<Profile>): void }) {
  const bind = (field: "name" | "greeting" | "persona") => ({
    value: profile[field],
    onChange: (event: { target: { value: string } }) => onChange({ [field]: event.target.value }),
  });
  return (
    <div className="space-y-4">
      <Field
        label="Name"
        error={profile.name.trim() ? undefined : "Give your agent a name. Until then it keeps its last one."}
      >
        {(control) => <input {...control} {...bind("name")} maxLength={60} autoComplete="off" />}
      </Field>
      <Field label="Greeting" hint="The first thing that a visitor reads.">
        {(control) => <input {...control} {...bind("greeting")} maxLength={500} autoComplete="off" />}
      </Field>
      <Field label="Persona" hint="Who it is and how it talks. This is never sent to a visitor's browser.">
        {(control) => <textarea {...control} {...bind("persona")} maxLength={20_000} rows={3} />}
      </Field>
    </div>
  );
}
