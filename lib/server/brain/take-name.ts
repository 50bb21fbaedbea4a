/** Takes `wanted`, or the first numbered name like it that is still free. */
export function takeName(taken: Set<string>, wanted: string, maxLength = Number.POSITIVE_INFINITY): string {
  let name = wanted;
  for (let number = 2; taken.has(name); number += 1) {
    name = `${wanted.slice(0, maxLength - `_${number}`.length)}_${number}`;
  }
  taken.add(name);
  return name;
}
