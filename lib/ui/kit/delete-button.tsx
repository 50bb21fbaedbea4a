"use client";

import { useMutation } from "@tanstack/react-query";
import { Trash2 } from "lucide-react";
import { useState } from "react";
import { Button } from "./button";
import { Dialog, DialogActions } from "./dialog";
import { ErrorNotice } from "./notice";

interface Props {
  label: string;
  name: string;
  consequence: string;
  onDelete(): Promise<void>;
}

/** Asks before it deletes. */
export function DeleteButton({ label, name, consequence, onDelete }: Props) {
  const [asking, setAsking] = useState(false);
  const deletion = useMutation({ mutationFn: onDelete });
  return (
    <>
      <Button variant="ghost" size="small" onClick={() => setAsking(true)}>
        <Trash2 />
        {label}
      </Button>
      {asking && (
        <Dialog title={`Delete ${name}?`} description={consequence} onClose={() => setAsking(false)}>
          <ErrorNotice error={deletion.error} />
          <DialogActions>
            <Button onClick={() => setAsking(false)}>Keep it</Button>
            <Button variant="danger" busy={deletion.isPending || deletion.isSuccess} onClick={() => deletion.mutate()}>
              Delete for good
            </Button>
          </DialogActions>
        </Dialog>
      )}
    </>
  );
}
