"use client";

import { useMutation } from "@tanstack/react-query";
import { FolderUp, LoaderCircle } from "lucide-react";
import { type ChangeEvent, useState } from "react";
import { buttonClass } from "@/lib/ui/kit/button";
import { ErrorNotice } from "@/lib/ui/kit/notice";
import { useEarlyInput } from "@/lib/ui/shell/use-early-input";
import { assertUploadable, chosenFiles, droppedFiles } from "./picked-files";

const PICKER = buttonClass({ className: "relative cursor-pointer outline-accent has-focus-visible:outline-2" });

interface Props {
  title: string;
  text: string;
  compact?: boolean;
  onFiles(files: File[]): Promise<void>;
}

export function DropZone({ title, text, compact = false, onFiles }: Props) {
  const [over, setOver] = useState(false);
  const upload = useMutation({
    async mutationFn(picked: File[] | Promise<File[]>) {
      const files = await picked;
      assertUploadable(files);
      await onFiles(files);
    },
  });

  function choose({ target }: ChangeEvent<HTMLInputElement>) {
    upload.mutate(chosenFiles(target.files ?? []));
    // Choosing the same folder again, after an edit, must upload it again.
    target.value = "";
  }

  return (
    <div ref={useEarlyInput<HTMLDivElement>()} className="space-y-3">
      <fieldset
        aria-label={title}
        disabled={upload.isPending}
        onDragOver={(event) => {
          event.preventDefault();
          setOver(true);
        }}
        onDragLeave={() => setOver(false)}
        onDrop={(event) => {
          event.preventDefault();
          setOver(false);
          if (!upload.isPending) upload.mutate(droppedFiles(event.dataTransfer));
        }}
        className={`flex flex-col items-center rounded-2xl border border-dashed px-4 text-center transition-colors ${compact ? "py-5" : "py-12"} ${over ? "border-accent bg-accent-soft" : "border-line-strong bg-surface"}`}
      >
        {!compact && <FolderUp className="mb-4 size-12 rounded-2xl bg-accent-soft p-3 text-accent" />}
        <p role="status" className={`flex items-center gap-2 font-semibold ${compact ? "text-sm" : ""}`}>
          {upload.isPending && <LoaderCircle className="size-4 animate-spin text-accent" />}
          {upload.isPending ? "Uploading and checking…" : title}
        </p>
        <p className="mt-1 max-w-md text-sm/6 text-balance text-muted">{text}</p>
        <div className="mt-4 flex flex-wrap justify-center gap-2">
          <label className={PICKER}>
            Choose a folder
            <input type="file" className="sr-only" onChange={choose} {...{ webkitdirectory: "" }} />
          </label>
          <label className={PICKER}>
            Choose files or a zip
            <input type="file" multiple className="sr-only" onChange={choose} />
          </label>
        </div>
      </fieldset>
      <ErrorNotice error={upload.error} />
    </div>
  );
}
