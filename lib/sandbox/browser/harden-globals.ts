const LANGUAGE = `globalThis Object Function Array Number Boolean String Symbol BigInt Date Promise RegExp JSON Math
  Intl Temporal Reflect Proxy Map Set WeakMap WeakSet WeakRef FinalizationRegistry Iterator DisposableStack
  AsyncDisposableStack ArrayBuffer DataView Int8Array Uint8Array Uint8ClampedArray Int16Array Uint16Array Int32Array
  Uint32Array Float16Array Float32Array Float64Array BigInt64Array BigUint64Array Error AggregateError EvalError
  RangeError ReferenceError SuppressedError SyntaxError TypeError URIError parseFloat parseInt isFinite isNaN
  decodeURI decodeURIComponent encodeURI encodeURIComponent escape unescape eval WebAssembly constructor`;

const WEB = `self console crypto performance atob btoa structuredClone queueMicrotask setTimeout clearTimeout
  setInterval clearInterval URL URLSearchParams TextEncoder TextDecoder TextEncoderStream TextDecoderStream
  AbortController AbortSignal DOMException Event EventTarget CustomEvent Request Response Headers FormData Blob File
  ReadableStream WritableStream TransformStream CompressionStream DecompressionStream`;

const KEPT = new Set(`${LANGUAGE} ${WEB}`.split(/\s+/));

/** Browsers keep `randomUUID` from an opaque origin that is not a secure context. */
function randomUUID(): string {
  const digits = crypto.getRandomValues(new Uint8Array(36));
  return Array.from(digits, (random, index) => {
    if ([8, 13, 18, 23].includes(index)) return "-";
    if (index === 14) return "4";
    return (index === 19 ? 8 + (random % 4) : random % 16).toString(16);
  }).join("");
}

/**
 * Leaves a worker only the globals that compute. The frame's CSP already stops the network and storage; this also stops
 * skills from reaching each other. It lists what stays, so whatever browsers add next is gone too.
 */
export function hardenGlobals(): void {
  for (let scope: object = globalThis; scope !== EventTarget.prototype; scope = Object.getPrototypeOf(scope)) {
    for (const name of Object.getOwnPropertyNames(scope)) {
      if (KEPT.has(name) || Reflect.deleteProperty(scope, name)) continue;
      const stuck: unknown = Reflect.get(globalThis, name);
      if (Object(stuck) === stuck) throw new Error(`The sandbox could not remove ${name}.`);
    }
  }
  Reflect.deleteProperty(URL, "createObjectURL");
  Reflect.deleteProperty(URL, "revokeObjectURL");
  Object.assign(crypto, { randomUUID });
}
