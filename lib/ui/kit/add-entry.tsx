"use client";

import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { Button } from "./button";
import { Field } from "./field";

interface Props {
  label: string;
  hint?: string;
  placeholder: string;
  action: string;
  /** What it throws is shown under the field, and the text stays there. */
  onAdd(text: string): unknown;
}

/** One field that adds to a list. */
export function AddEntry({ label, hint, placeholder, action, onAdd }: Props) {
  const [text, setText] = useState("");
  const add = useMutation({ mutationFn: async () => onAdd(text.trim()), onSuccess: () => setText("") });
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        add.mutate();
      }}
    >
      <Field label={label} hint={hint} error={add.error?.message}>
        {(control) => (
          <div className="flex gap-2">
            <input
              {...control}
              placeholder={placeholder}
              autoComplete="off"
              autoCapitalize="none"
              spellCheck={false}
              value={text}
              onChange={(event) => setText(event.target.value)}
            />
            <Button type="submit" busy={add.isPending} disabled={!text.trim()}>
              {action}
            </Button>
          </div>
        )}
      </Field>
    </form>
  );
}
