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
  useEffect(() => {
    const opener = document.activeElement;
    dialog.current?.showModal();
    // The browser gives the focus back when a dialog is closed, but not when it is removed.
    return () => {
      if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    };
  }, []);
  return (
    <dialog
      ref={dialog}
      aria-labelledby={titleId}
      onClose={onClose}
      className="m-auto w-[calc(100%-2rem)] max-w-lg scroll-pb-20 rounded-2xl border bg-surface p-5 text-left text-ink shadow-float backdrop:bg-black/45 sm:p-6"
    >
      <h2 id={titleId} className="pr-8 text-lg font-semibold tracking-tight break-words">
        {title}
      </h2>
      {description && <p className="mt-1.5 text-sm/6 text-muted">{description}</p>}
      <div className="mt-5 space-y-5">{children}</div>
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

/** Stays in view while a long dialog scrolls. */
export function DialogActions({ children }: { children: ReactNode }) {
  return (
    <div className="sticky -bottom-5 -mx-5 -mb-5 flex flex-wrap justify-end gap-2 border-t bg-surface px-5 py-3.5 sm:-bottom-6 sm:-mx-6 sm:-mb-6 sm:px-6">
      {children}
    </div>
  );
}
