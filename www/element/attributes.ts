/** The browser must know these before the session, which reads their values, has loaded. */
export const OBSERVED =
  'mode opponent rules ending theme speed auto position src seed save marks arrows route alt relay lang game question explanation answer kiosk speaker'.split(
    ' ',
  );
