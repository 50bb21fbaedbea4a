import { RotateCcw, X } from "lucide-react";
import { AddEntry } from "@/lib/ui/kit/add-entry";
import { Button } from "@/lib/ui/kit/button";
import { Field } from "@/lib/ui/kit/field";
import { type ConfigField, parseField } from "@/lib/ui/skill/config-form";

function Setting({ field, onChange }: { field: ConfigField; onChange(text: string | undefined): void }) {
  const { name, kind, text, fallback } = field;
  const bind = { value: text, onChange: (event: { target: { value: string } }) => onChange(event.target.value) };
  const error = parseField(field) === undefined ? 'This must be JSON, such as 3, "text" or ["a", "b"].' : undefined;
  return (
    <Field label={name} error={error}>
      {(control) => (
        <div className="flex items-center gap-1.5">
          {kind === "boolean" ? (
            <select {...control} {...bind}>
              <option value="true">On</option>
              <option value="false">Off</option>
            </select>
          ) : (
            <textarea
              {...control}
              {...bind}
              rows={1}
              spellCheck={false}
              className={`${control.className} field-sizing-content max-h-40 min-w-0 resize-none ${kind === "json" ? "font-mono" : ""}`}
            />
          )}
          <Button
            variant="ghost"
            size="icon"
            aria-label={`${fallback === undefined ? "Remove" : "Reset"} ${name}`}
            title={fallback === undefined ? "Remove" : `Reset to ${fallback}`}
            disabled={text === fallback}
            onClick={() => onChange(fallback)}
          >
            {fallback === undefined ? <X /> : <RotateCcw />}
          </Button>
        </div>
      )}
    </Field>
  );
}

export function ConfigEditor({ fields, onChange }: { fields: ConfigField[]; onChange(fields: ConfigField[]): void }) {
  function change(field: ConfigField, text: string | undefined) {
    onChange(fields.flatMap((other) => (other !== field ? [other] : text === undefined ? [] : [{ ...field, text }])));
  }
  function add(name: string) {
    if (fields.some((field) => field.name === name)) throw new Error(`${name} is already listed above.`);
    onChange([...fields, { name, kind: "text", text: "" }]);
  }
  return (
    <>
      {fields.map((field) => (
        <Setting key={field.name} field={field} onChange={(text) => change(field, text)} />
      ))}
      <details>
        <summary className="w-fit text-[13px] text-muted hover:text-ink">Add a setting that it does not list</summary>
        <div className="mt-2.5">
          <AddEntry label="New setting's name" placeholder="units" action="Add" onAdd={add} />
        </div>
      </details>
    </>
  );
}
