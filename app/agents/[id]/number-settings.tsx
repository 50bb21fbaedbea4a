"use client";

import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { Button } from "@/lib/ui/kit/button";
import { Field } from "@/lib/ui/kit/field";
import { ErrorNotice } from "@/lib/ui/kit/notice";
import { useBuilder } from "./builder-context";
import type { NumberField } from "./number-field";

/** Saved by a button, not as they are typed: on the way from 30 days to 365 lies 3. */
export function NumberSettings({ action, fields }: { action: string; fields: NumberField[] }) {
  const { brain, changeBrain } = useBuilder();
  const [typed, setTyped] = useState<Record<string, string>>({});
  const save = useMutation({
    mutationFn: (sent: typeof typed) =>
      changeBrain(Object.fromEntries(Object.entries(sent).map(([name, text]) => [name, Number(text)]))),
    onSuccess: (_, sent) => setTyped((latest) => (latest === sent ? {} : latest)),
  });
  return (
    <form
      className="space-y-4"
      onSubmit={(event) => {
        event.preventDefault();
        save.mutate(typed);
      }}
    >
      <div className="grid grid-cols-1 gap-4 sm:grid-cols-2">
        {fields.map(({ name, label, hint, min, max }) => (
          <Field key={name} label={label} hint={hint}>
            {(control) => (
              <input
                {...control}
                required
                type="number"
                min={min}
                max={max}
                value={typed[name] ?? brain[name]}
                onChange={({ target: { value } }) => setTyped((before) => ({ ...before, [name]: value }))}
              />
            )}
          </Field>
        ))}
      </div>
      <ErrorNotice error={save.error} />
      <Button type="submit" size="small" busy={save.isPending} disabled={Object.keys(typed).length === 0}>
        {action}
      </Button>
    </form>
  );
}
