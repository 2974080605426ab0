import type { Session } from '#bindings/board.js';

type Method = (...values: unknown[]) => unknown;

/**
 * Wraps a session so that a panic or any other exception inside it is reported once. Its memory
 * cannot be trusted after that, so the failed call and all later ones give `undefined`.
 */
export function guardAgainstCrashes(session: Session, crashed: (why: unknown) => void): Session {
  let hasCrashed = false;
  const guard =
    (method: Method): Method =>
    (...values) => {
      try {
        return hasCrashed ? undefined : method.apply(session, values);
      } catch (why) {
        hasCrashed = true;
        crashed(why);
        return undefined;
      }
    };
  return new Proxy(session, { get: (_, name) => guard(Reflect.get(session, name) as Method) });
}
