import { siteTop } from './top.ts';

/** Has the service worker keep the site. Where one is refused, all still works online. */
export async function keepForOffline(): Promise<void> {
  try {
    const registration = await navigator.serviceWorker.register(
      new URL('service-worker.js', siteTop),
    );
    // An installed game may stay open for weeks without a reload.
    document.addEventListener('visibilitychange', () => {
      if (!document.hidden) registration.update().catch(() => undefined);
    });
  } catch {
    // Nothing is lost.
  }
}
