"use client";

import type { ReactNode } from "react";
import { useKey } from "./keyring";
import { SaveKeyDialog } from "./save-key";

interface Props {
  address: string;
  onCancel(): void;
  children: ReactNode;
}

/** Holds back its children until a browser wallet's key is saved: what a lost key published can never be updated. */
export function RequireSavedKey({ address, onCancel, children }: Props) {
  const key = useKey(address);
  return key && !key.saved ? <SaveKeyDialog browserKey={key} onClose={onCancel} /> : children;
}
