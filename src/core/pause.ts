// Lets the host's event loop turn once, by a means that suits the host.

/** Bun and Cloudflare Workers deliver every message before any timer, and never slow a timer. */
const HOSTS_WHERE_MESSAGES_STARVE_TIMERS = /^(Bun|Cloudflare)/;

/**
 * A hidden tab slows timers to one a second or fewer, but not messages. React Native has no
 * MessageChannel, and no hidden tabs either.
 */
export function pause(): Promise<void> {
  const host = globalThis as Partial<typeof globalThis>;
  const userAgent = host.navigator?.userAgent ?? '';
  if (!host.MessageChannel || HOSTS_WHERE_MESSAGES_STARVE_TIMERS.test(userAgent)) {
    return new Promise((resume) => setTimeout(resume));
  }
  return new Promise((resume) => {
    // Each pause has its own channel. On a shared one, Node delivers many messages in a row before
    // any timer, and an open port keeps Node alive.
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resume();
    };
    port2.postMessage(null);
  });
}
