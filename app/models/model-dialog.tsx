"use client";

import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { api, unwrap } from "@/lib/api/client";
import type { EndpointView } from "@/lib/server/models/endpoint-view";
import { Button } from "@/lib/ui/kit/button";
import { Checkbox } from "@/lib/ui/kit/checkbox";
import { HIDDEN_RADIO } from "@/lib/ui/kit/choice";
import { Dialog, DialogActions } from "@/lib/ui/kit/dialog";
import { Field } from "@/lib/ui/kit/field";
import { ErrorNotice } from "@/lib/ui/kit/notice";
import { ANTHROPIC, PRESETS, type Preset, presetOf } from "./presets";

function PresetChoice({ chosen, onChange }: { chosen: Preset; onChange(preset: Preset): void }) {
  return (
    <fieldset>
      <legend className="mb-1.5 text-[13px] font-medium">Provider</legend>
      <div className="grid grid-cols-3 gap-1.5">
        {PRESETS.map((preset) => (
          <label key={preset.name} className="choice rounded-lg py-2 text-center text-[13px]">
            {preset.name}
            <input
              type="radio"
              name="provider"
              className={HIDDEN_RADIO}
              checked={preset === chosen}
              onChange={() => onChange(preset)}
            />
          </label>
        ))}
      </div>
    </fieldset>
  );
}

interface Props {
  workspaceId: string;
  /** Left out for a new one. */
  endpoint?: EndpointView;
  onSaved(endpoint: EndpointView): void;
  onClose(): void;
}

export function ModelDialog({ workspaceId, endpoint, onSaved, onClose }: Props) {
  const [preset, setPreset] = useState(endpoint ? presetOf(endpoint) : ANTHROPIC);
  const [form, setForm] = useState({
    baseUrl: endpoint?.baseUrl ?? preset.baseUrl,
    model: endpoint?.model ?? "",
    embeddingModel: endpoint?.embeddingModel ?? "",
    apiKey: "",
  });
  const [removeKey, setRemoveKey] = useState(false);
  const { provider } = preset;
  const hasKey = Boolean(endpoint?.hasKey) && form.baseUrl === endpoint?.baseUrl;
  const keepsKey = hasKey && !removeKey;

  const save = useMutation({
    mutationFn() {
      const embeddingModel = (provider === "openai" && form.embeddingModel.trim()) || null;
      const json = { ...form, provider, embeddingModel, apiKey: form.apiKey.trim() || (keepsKey ? undefined : null) };
      return endpoint
        ? unwrap(api.models[":modelId"].$put({ param: { modelId: endpoint.id }, json }))
        : unwrap(api.workspaces[":workspaceId"].models.$post({ param: { workspaceId }, json }));
    },
    onSuccess: onSaved,
  });

  const bind = (field: keyof typeof form) => ({
    autoComplete: "off",
    autoCapitalize: "none",
    spellCheck: false,
    value: form[field],
    onChange: (event: { target: { value: string } }) => setForm({ ...form, [field]: event.target.value }),
  });

  function choose(next: Preset) {
    setPreset(next);
    // A key that was typed for one provider must not go to another.
    setForm({ ...form, baseUrl: next.baseUrl, apiKey: "" });
  }

  function keyHint() {
    if (keepsKey) return "A key is stored. Leave this empty to keep it.";
    if (endpoint?.hasKey && !hasKey)
      return "The stored key never goes to a new address. Enter one again if it needs one.";
    return preset.needsKey ? "It cannot be read back once saved." : "Only if the server asks for one.";
  }

  return (
    <Dialog title={endpoint ? `Edit ${endpoint.model}` : "Add a model"} onClose={onClose}>
      <form
        className="space-y-4"
        onSubmit={(event) => {
          event.preventDefault();
          save.mutate();
        }}
      >
        <PresetChoice chosen={preset} onChange={choose} />
        <Field label="Address" hint={preset.baseUrl ? undefined : "Any server that speaks OpenAI's chat protocol."}>
          {(control) => (
            <input {...control} {...bind("baseUrl")} required type="url" placeholder="https://example.com/v1" />
          )}
        </Field>
        <Field label="Chat model" hint="Choose one that can call tools.">
          {(control) => (
            <input
              {...control}
              {...bind("model")}
              required
              maxLength={200}
              placeholder={`For example, ${preset.model}`}
            />
          )}
        </Field>
        <Field label="API key" hint={keyHint()}>
          {(control) => (
            <input
              {...control}
              {...bind("apiKey")}
              type="password"
              autoComplete="new-password"
              required={preset.needsKey && !hasKey}
            />
          )}
        </Field>
        {hasKey && (
          <Checkbox checked={removeKey} onChange={setRemoveKey}>
            Remove the stored key
          </Checkbox>
        )}
        {provider === "openai" && (
          <Field label="Embedding model" hint="Optional. Without one, Troupe's built-in model embeds text.">
            {(control) => (
              <input
                {...control}
                {...bind("embeddingModel")}
                maxLength={200}
                placeholder={preset.embeddingModel && `For example, ${preset.embeddingModel}`}
              />
            )}
          </Field>
        )}
        <ErrorNotice error={save.error} />
        <DialogActions>
          <Button onClick={onClose}>Cancel</Button>
          <Button type="submit" variant="primary" busy={save.isPending}>
            Save and test
          </Button>
        </DialogActions>
      </form>
    </Dialog>
  );
}
