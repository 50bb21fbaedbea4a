"use client";

import { useMutation } from "@tanstack/react-query";
import { signOut } from "next-auth/react";
import { useState } from "react";
import { toast } from "sonner";
import type { Address } from "@/lib/skill/bundle";
import { Button } from "../kit/button";
import { Dialog, DialogActions } from "../kit/dialog";
import { type BrowserKey, forgetKey } from "../wallet/keyring";

export function useSignOut() {
  return useMutation({
    async mutationFn(forget: Address | undefined) {
      await signOut({ redirect: false });
      if (forget) forgetKey(forget);
      // A full load, so that nothing of this account stays in the router's cache.
      location.assign("/");
    },
    onError: () => toast.error("Could not sign out. Check your connection and try again."),
  });
}

interface Props {
  browserKey: BrowserKey;
  onSave(): void;
  onClose(): void;
}

/** Only a key that has been saved can be removed, and only on request. */
export function SignOutDialog({ browserKey, onSave, onClose }: Props) {
  const [forget, setForget] = useState(false);
  const leave = useSignOut();
  return (
    <Dialog
      title="Sign out?"
      description={`Your browser wallet stays in this browser, so anyone who uses it can sign in again with one click.${browserKey.saved ? "" : " Its key is not saved anywhere else yet."}`}
      onClose={onClose}
    >
      {browserKey.saved && (
        <label className="flex gap-2.5 text-sm">
          <input
            type="checkbox"
            className="mt-0.5 size-4 shrink-0 accent-accent-solid"
            checked={forget}
            onChange={(event) => setForget(event.target.checked)}
          />
          Remove the key from this browser. I will need my saved copy to sign in again.
        </label>
      )}
      <DialogActions>
        {browserKey.saved ? (
          <Button onClick={onClose}>Cancel</Button>
        ) : (
          <Button onClick={onSave}>Save key first</Button>
        )}
        <Button
          variant="primary"
          busy={leave.isPending}
          onClick={() => leave.mutate(forget ? browserKey.address : undefined)}
        >
          Sign out
        </Button>
      </DialogActions>
    </Dialog>
  );
}
