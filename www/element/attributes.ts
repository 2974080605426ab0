/** The browser must know these before the session, which reads their values, has loaded. */
export const OBSERVED =
  'mode opponent rules ending theme speed auto position src seed save marks arrows route loop crop labels alt relay lang game throws question explanation answer kiosk speaker'.split(
    ' ',
  );
