// Lets the host's event loop turn once, by a means that suits the host.

/**
 * The user agents of browsers and of Node, which had none before version 21. Bun, Deno and Cloudflare
 * Workers deliver message after message and never get to a timer.
 */
const HOSTS_WITH_FAIR_MESSAGES = /^(Mozilla|Node|$)/;

/**
 * By a message where that lets timers fire, since a hidden tab slows timers to one a second or fewer.
 * The other hosts, React Native among them, have no hidden tabs.
 */
export function pause(): Promise<void> {
  const host = globalThis as Partial<typeof globalThis>;
  const userAgent = host.navigator?.userAgent ?? '';
  if (!host.MessageChannel || !HOSTS_WITH_FAIR_MESSAGES.test(userAgent)) {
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
