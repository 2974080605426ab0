/** Set by the bundler. */
declare const BUILD_ID: string;

/** The same in two copies of daldosa.js only if they are of the same build. */
export const buildId: string = BUILD_ID;
