import { useEffect, useRef } from "react";

type Control = HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement;

/** React reports a change only when a field differs from what was last assigned to it, so each is first set apart. */
function enterAgain(control: Control, value: string, checked: boolean) {
  if (control instanceof HTMLInputElement && (control.type === "radio" || control.type === "checkbox")) {
    control.checked = control.type === "checkbox" && !checked;
    control.click();
    return;
  }
  if (control.type !== "file") {
    control.value = value === "" ? " " : "";
    Reflect.set(Object.getPrototypeOf(control), "value", value, control);
  }
  control.dispatchEvent(new Event("change", { bubbles: true }));
}

/**
 * A page from the server takes input before its scripts have loaded, and React never hears of it.
 * This tells it, in order, of all that was typed, picked or chosen inside the element that gets the ref.
 */
export function useEarlyInput<Container extends HTMLElement>() {
  const container = useRef<Container>(null);
  useEffect(() => {
    const controls = container.current?.querySelectorAll<Control>("input, textarea, select") ?? [];
    const entered = [...controls].flatMap((control) => {
      const entry = window.earlyInput?.get(control);
      window.earlyInput?.delete(control);
      return entry ? [{ ...entry, control, checked: control.matches(":checked") }] : [];
    });
    // Outside the effect each change is rendered before the next, which may build on it.
    queueMicrotask(() => {
      for (const { control, value, checked } of entered.sort((a, b) => a.at - b.at))
        enterAgain(control, value, checked);
    });
  }, []);
  return container;
}
