export type VoiceEvent =
  | { type: "voice:speech-start"; detail: { text: string } }
  | { type: "voice:speech-end"; detail?: undefined }
  /** What to show over the character, or null for nothing. It stays long enough to be read, even in silence. */
  | { type: "voice:caption"; detail: { text: string | null } }
  | { type: "voice:listen-start"; detail?: undefined }
  | { type: "voice:listen-end"; detail?: undefined }
  | { type: "voice:transcript"; detail: { text: string; final: boolean } };
