/**
 * How Safari, and every browser on iOS, may lose a seat: it forgets another site's frame when it
 * quits, and a site after a week away. A Home Screen app is spared both.
 */
export function storageRisk(): 'frame' | 'week' | undefined {
  const isApp = matchMedia('(display-mode: standalone)').matches;
  if (!navigator.vendor.startsWith('Apple') || isApp) return undefined;
  // Safari gives no `frameElement` to a frame from another origin.
  return window !== top && frameElement === null ? 'frame' : 'week';
}
