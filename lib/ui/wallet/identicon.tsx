/** Two hues taken from an address: enough to tell accounts apart at a glance, never proof of one. */
export function Identicon({ address, className = "size-5" }: { address: string; className?: string }) {
  const hue = (offset: number) => Number.parseInt(address.slice(offset, offset + 4), 16) % 360;
  const background = `linear-gradient(135deg, oklch(0.8 0.13 ${hue(2)}), oklch(0.58 0.18 ${hue(6)}))`;
  return <span className={`inline-block shrink-0 rounded-full ${className}`} style={{ background }} />;
}
