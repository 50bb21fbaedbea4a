"use client";

import { X } from "lucide-react";
import { type ReactNode, useEffect, useId, useRef } from "react";
import { Button } from "./button";

interface Props {
  title: string;
  description?: ReactNode;
  onClose(): void;
  children: ReactNode;
}

/** A modal that is open for as long as it is rendered. */
export function Dialog({ title, description, onClose, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog
      ref={dialog}
      aria-labelledby={titleId}
      onClose={onClose}
      className="m-auto w-[calc(100%-2rem)] max-w-lg rounded-2xl border bg-surface p-5 text-left text-ink shadow-float backdrop:bg-black/45 sm:p-6"
    >
      <h2 id={titleId} className="pr-8 text-lg font-semibold tracking-tight break-words">
        {title}
      </h2>
      {description && <p className="mt-1.5 text-sm/6 text-muted">{description}</p>}
      <div className="mt-5 space-y-4">{children}</div>
      <Button
        variant="ghost"
        size="icon"
        aria-label="Close"
        className="absolute top-4 right-4"
        onClick={() => dialog.current?.close()}
      >
        <X />
      </Button>
    </dialog>
  );
}

export function DialogActions({ children }: { children: ReactNode }) {
  return <div className="flex flex-wrap justify-end gap-2 pt-1">{children}</div>;
}
