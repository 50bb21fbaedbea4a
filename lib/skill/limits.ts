const KiB = 1024;
const MiB = 1024 * KiB;

export const LIMITS = {
  bundleBytes: 50 * MiB,
  fileBytes: 25 * MiB,
  files: 1000,
  instructionsBytes: 512 * KiB,
  jsonFileBytes: MiB,
  jsonDepth: 64,
  tools: 128,
  descriptionLength: 4096,
  toolValueBytes: MiB,
  fetchedBytes: 16 * MiB,
  lockedSkills: 200,
  dependencyDepth: 16,
  callDepth: 8,
} as const;

export function formatBytes(bytes: number): string {
  if (bytes < KiB) return `${bytes} B`;
  const [size, unit] = bytes < MiB ? [KiB, "KiB"] : [MiB, "MiB"];
  return `${Number((bytes / size).toFixed(1))} ${unit}`;
}
