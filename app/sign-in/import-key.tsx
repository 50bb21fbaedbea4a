"use client";

import { useState } from "react";
import { Button, buttonClass } from "@/lib/ui/kit/button";
import { Field } from "@/lib/ui/kit/field";

/** Far more than any key file, and little enough to read at once if the wrong file is chosen. */
const READ_BYTES = 16 * 1024;

export function ImportKey({ busy, onImport }: { busy: boolean; onImport(text: string): void }) {
  const [open, setOpen] = useState(false);
  const [text, setText] = useState("");
  if (!open) {
    return (
      <p className="text-center text-[13px] text-muted">
        Saved a browser wallet before?{" "}
        <button type="button" className="link" onClick={() => setOpen(true)}>
          Import a key
        </button>
      </p>
    );
  }
  return (
    <form
      className="space-y-3 border-t pt-4"
      onSubmit={(event) => {
        event.preventDefault();
        onImport(text);
      }}
    >
      <Field label="Private key" hint="It stays in this browser, unencrypted. Never import a key that holds funds.">
        {(control) => (
          <input
            {...control}
            required
            type="password"
            autoComplete="off"
            placeholder="0x…"
            value={text}
            onChange={(event) => setText(event.target.value)}
          />
        )}
      </Field>
      <div className="flex flex-wrap justify-end gap-2">
        <label className={buttonClass({ className: "cursor-pointer outline-accent has-focus-visible:outline-2" })}>
          Choose key file
          <input
            type="file"
            className="sr-only"
            onChange={async ({ target }) => {
              const contents = await target.files?.[0]?.slice(0, READ_BYTES).text();
              target.value = "";
              if (contents !== undefined) onImport(contents);
            }}
          />
        </label>
        <Button type="submit" variant="primary" busy={busy}>
          Import and sign in
        </Button>
      </div>
    </form>
  );
}
