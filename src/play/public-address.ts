// Whether a link to this copy of the app would open on a friend's device.

/** Names that only one computer or one network knows. */
const PRIVATE_NAME = /^[^.]*$|\.(?:local|localhost|localdomain|internal|intranet|private|corp|lan|home|arpa|test)$/;

function isPrivateIPv4([a = 0, b = 0]: readonly number[]): boolean {
  if (a === 100) return b >= 64 && b < 128;
  if (a === 172) return b >= 16 && b < 32;
  return [0, 10, 127].includes(a) || a >= 224 || (a === 169 && b === 254) || (a === 192 && b === 168);
}

function isPublicHost(host: string): boolean {
  // Only 2000::/3 is routed on the internet.
  if (host.startsWith('[')) return /^\[[23][\da-f]{3}:/.test(host);
  if (/^[\d.]+$/.test(host)) return !isPrivateIPv4(host.split('.').map(Number));
  return !PRIVATE_NAME.test(host.replace(/\.$/, ''));
}

/** The app's address up to the `#`, without this visit's options or a password. Null if a friend could not open it. */
export function publicAddress(href: string): string | null {
  const { protocol, hostname, origin, pathname } = new URL(href);
  return /^https?:$/.test(protocol) && isPublicHost(hostname) ? origin + pathname : null;
}
