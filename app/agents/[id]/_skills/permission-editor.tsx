import { Fragment } from "react";
import type { Permissions } from "@/lib/skill/permissions";
import { Checkbox } from "@/lib/ui/kit/checkbox";
import { Field } from "@/lib/ui/kit/field";
import { type PermissionForm, permissionChoices, takesTyped } from "@/lib/ui/skill/permission-form";

const INSTEAD = {
  network: { label: "Only these hosts", placeholder: "api.example.com, *.example.org" },
  call: { label: "Only these tools", placeholder: "getWeather" },
};

interface Props {
  requested: Permissions;
  form: PermissionForm;
  hostError?: string;
  onChange(form: PermissionForm): void;
}

export function PermissionEditor({ requested, form: { ticked, typed }, hostError, onChange }: Props) {
  const choices = permissionChoices(requested, ticked);
  if (choices.length === 0) return <p className="text-[13px]/5 text-muted">It asks for nothing outside the agent.</p>;
  return choices.map(({ kind, text, checked, toggled }, index) => (
    <Fragment key={text}>
      <Checkbox checked={checked} onChange={() => onChange({ ticked: toggled, typed })}>
        {text}
      </Checkbox>
      {(kind === "network" || kind === "call") &&
        choices[index + 1]?.kind !== kind &&
        takesTyped(kind, requested, ticked) && (
          <div className="pb-1 pl-6.5">
            <Field
              label={INSTEAD[kind].label}
              hint="Separate them with commas. Empty allows none."
              error={kind === "network" ? hostError : undefined}
            >
              {(control) => (
                <input
                  {...control}
                  placeholder={INSTEAD[kind].placeholder}
                  autoCapitalize="none"
                  spellCheck={false}
                  value={typed[kind]}
                  onChange={(event) => onChange({ ticked, typed: { ...typed, [kind]: event.target.value } })}
                />
              )}
            </Field>
          </div>
        )}
    </Fragment>
  ));
}
