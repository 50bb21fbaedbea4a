/** In a network grant: any public host, over https. */
export const ANY_HOST = "*";

export const HOST_PATTERN =
  /^(?:\*|(?:(?:\*\.[a-z0-9-]+\.)?[a-z0-9-]+(?:\.[a-z0-9-]+)*|\[[0-9a-f:.]+\])(?::\d{1,5})?)$/i;

/** Judged by name alone, which is all a browser can do: an IP address never counts as public. */
function isPublicName(hostname: string): boolean {
  return (
    /\.[a-z][a-z0-9-]*$/.test(hostname) && !/\.(?:localhost|local|localdomain|internal|lan|home|arpa)$/.test(hostname)
  );
}

/** Whether a URL's `hostname` names this machine. */
export function isLoopbackHost(hostname: string): boolean {
  return /^(?:(?:.+\.)?localhost|127(?:\.\d+){3}|\[::1\])$/.test(hostname);
}

function split(pattern: string): { name: string; port: string | undefined } {
  const [, name = "", port] = /^(.*?)(?::(\d+))?$/.exec(pattern.toLowerCase()) ?? [];
  return { name, port };
}

/** Whether the granted pattern reaches everything that `host` (a host, or another pattern) reaches. */
export function coversHost(granted: string, host: string): boolean {
  const [wide, narrow] = [split(granted), split(host)];
  if (narrow.name === ANY_HOST) return wide.name === ANY_HOST;
  if (!isPublicName(narrow.name)) return wide.name === narrow.name && wide.port === narrow.port;
  if (wide.name === ANY_HOST) return true;
  if ((wide.port ?? "443") !== (narrow.port ?? "443")) return false;
  return wide.name === narrow.name || (wide.name.startsWith("*.") && narrow.name.endsWith(wide.name.slice(1)));
}

/** Public hosts are reached over https alone. A loopback or private host must be granted by name and port. */
export function allowsUrl(network: readonly string[], url: URL): boolean {
  const hostname = url.hostname.replace(/\.$/, "");
  const secure = url.protocol === "https:";
  if (hostname.includes("*") || (!secure && (url.protocol !== "http:" || isPublicName(hostname)))) return false;
  const host = `${hostname}:${url.port || (secure ? 443 : 80)}`;
  return network.some((granted) => coversHost(granted, host));
}
