"use client";

import { Link2 } from "lucide-react";
import { useState } from "react";
import { Button } from "@/lib/ui/kit/button";
import { Dialog, DialogActions } from "@/lib/ui/kit/dialog";
import { Field } from "@/lib/ui/kit/field";
import { ReviewDialog } from "@/lib/ui/skill/review-dialog";
import { useBuilder } from "../builder-context";

const PLAIN_TEXT = { autoComplete: "off", autoCapitalize: "none", spellCheck: false };

function Steps({ onClose }: { onClose(): void }) {
  const { agent, send } = useBuilder();
  const [url, setUrl] = useState("");
  const [range, setRange] = useState("");
  const [reviewing, setReviewing] = useState(false);
  if (reviewing) {
    const source = { url, version: range.trim() || undefined };
    return (
      <ReviewDialog agent={agent} source={source} send={send} onBack={() => setReviewing(false)} onClose={onClose} />
    );
  }
  return (
    <Dialog
      title="Add a skill by URL"
      description="Troupe verifies the files and keeps a copy, so a change at that address never runs unseen."
      onClose={onClose}
    >
      <form
        className="space-y-4"
        onSubmit={(event) => {
          event.preventDefault();
          setReviewing(true);
        }}
      >
        <Field label="Skill URL" hint="The folder that holds manifest.json: https://, ipfs:// or ar://.">
          {(control) => (
            <input
              {...control}
              {...PLAIN_TEXT}
              required
              inputMode="url"
              maxLength={2000}
              placeholder="https://example.com/skills/weather-report/"
              value={url}
              onChange={(event) => setUrl(event.target.value)}
            />
          )}
        </Field>
        <Field label="Version range" hint="Optional. Without one, any version will do.">
          {(control) => (
            <input
              {...control}
              {...PLAIN_TEXT}
              maxLength={100}
              placeholder="^1.0.0"
              value={range}
              onChange={(event) => setRange(event.target.value)}
            />
          )}
        </Field>
        <DialogActions>
          <Button onClick={onClose}>Cancel</Button>
          <Button type="submit" variant="primary">
            Review
          </Button>
        </DialogActions>
      </form>
    </Dialog>
  );
}

export function AddByUrl() {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button size="small" onClick={() => setOpen(true)}>
        <Link2 />
        Add by URL
      </Button>
      {open && <Steps onClose={() => setOpen(false)} />}
    </>
  );
}
