"use client";

import { Download, Eye } from "lucide-react";
import { useState } from "react";
import { Button } from "../kit/button";
import { CopyButton } from "../kit/copy";
import { Dialog, DialogActions } from "../kit/dialog";
import { keyFileText } from "./key-file";
import { type BrowserKey, storeKey } from "./keyring";

interface Props {
  browserKey: BrowserKey;
  onSaved?(): void;
  onClose(): void;
}

export function SaveKeyDialog({ browserKey, onSaved, onClose }: Props) {
  const [taken, setTaken] = useState(false);
  const [shown, setShown] = useState(false);

  function download() {
    const link = document.createElement("a");
    link.href = `data:text/plain,${encodeURIComponent(keyFileText(browserKey))}`;
    link.download = `troupe-key-${browserKey.address.slice(0, 8)}.txt`;
    link.click();
    setTaken(true);
  }

  function confirm() {
    storeKey({ ...browserKey, saved: true });
    onSaved?.();
  }

  return (
    <Dialog
      title="Save your key"
      description="Your browser wallet's key lives only in this browser. Without a copy, clearing site data would lock you out of your agents and skills, and no one could restore it."
      onClose={onClose}
    >
      <div className="flex flex-wrap gap-2">
        <Button onClick={download}>
          <Download />
          Download key
        </Button>
        <CopyButton text={browserKey.privateKey} label="Copy key" onCopied={() => setTaken(true)} />
        <Button variant="ghost" aria-expanded={shown} onClick={() => setShown(!shown)}>
          <Eye />
          {shown ? "Hide key" : "Show key"}
        </Button>
      </div>
      {shown && (
        <p className="rounded-xl bg-sunken p-3 font-mono text-xs/5 break-all select-all">{browserKey.privateKey}</p>
      )}
      <p className="text-[13px]/5 text-muted">
        Keep it somewhere private, such as a password manager. Anyone who has it can publish as you.
      </p>
      <DialogActions>
        <Button onClick={onClose}>Cancel</Button>
        <Button variant="primary" disabled={!taken && !shown} onClick={confirm}>
          I have saved my key
        </Button>
      </DialogActions>
    </Dialog>
  );
}
