import { useEffect, useState } from "react";
import { createAutosave, type SaveStatus } from "./autosave";

/** Autosave for as long as a form is shown. Leaving it sends what is waiting; closing the tab on it asks first. */
export function useAutosave<Changes extends object>(send: (changes: Changes) => Promise<void>) {
  const [status, setStatus] = useState<SaveStatus>({ state: "saved" });
  const [autosave] = useState(() => createAutosave(send, setStatus));

  useEffect(() => {
    function warn(event: BeforeUnloadEvent) {
      if (!autosave.unsaved()) return;
      void autosave.flush();
      event.preventDefault();
    }
    addEventListener("beforeunload", warn);
    return () => {
      removeEventListener("beforeunload", warn);
      if (autosave.unsaved()) void autosave.flush();
    };
  }, [autosave]);

  return { status, change: autosave.change, flush: autosave.flush };
}
