const HOST_AND_PORT = /^(\[[\da-f:.]+\]|[^\s:/?#@*[\]\\]+)(?::(\d{1,5}))?$/i;

export interface AllowedHost {
  hostname: string;
  /** Absent when every port is allowed. */
  port?: number;
}

/** Reads `host` or `host:port`, spelling the host as URLs do so that the two compare equal. */
export function parseAllowedHost(entry: string): AllowedHost {
  const [, host, port] = HOST_AND_PORT.exec(entry) ?? [];
  if (!host || !URL.canParse(`http://${entry}`)) {
    throw new Error(
      `"${entry}" is not a host or host:port. Write it like models.internal, 127.0.0.1:8080 or [::1]:8080.`,
    );
  }
  return { hostname: new URL(`http://${host}`).hostname, port: port === undefined ? undefined : Number(port) };
}

export function isAllowedHost(allowed: readonly AllowedHost[], url: URL): boolean {
  const urlPort = Number(url.port || (url.protocol === "https:" ? 443 : 80));
  return allowed.some(({ hostname, port = urlPort }) => hostname === url.hostname && port === urlPort);
}
