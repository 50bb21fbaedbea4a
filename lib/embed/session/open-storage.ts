/** Null with no memory key, or where the visitor blocks site data. */
export function openStorage(memoryKey: string | null): Storage | null {
  try {
    return memoryKey === null ? null : localStorage;
  } catch {
    // Even naming it throws where it is blocked.
    return null;
  }
}
