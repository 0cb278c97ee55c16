// @ts-check
// The service worker. It exists so that a notification can be shown, and leads back to its table.

/** @typedef {{url: string, focus(): Promise<unknown>}} Client */
/** @typedef {{notification: Notification, waitUntil(work: Promise<unknown>): void}} Click */

const { clients } = /** @type {{clients: {matchAll(options: object): Promise<Client[]>}}} */ (/** @type {unknown} */ (self));

addEventListener('notificationclick', (event) => {
  const click = /** @type {Click} */ (/** @type {unknown} */ (event));
  click.notification.close();
  const pages = clients.matchAll({ type: 'window', includeUncontrolled: true });
  click.waitUntil(pages.then((all) => all.find((it) => new URL(it.url).pathname === click.notification.tag)?.focus()));
});
