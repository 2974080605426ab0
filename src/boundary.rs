//! How types reach the TypeScript shell.

/// Declares types that cross to the shell, where they also get TypeScript declarations.
macro_rules! for_the_shell {
    ($($item:item)+) => {$(
        #[derive(Clone, Debug, PartialEq)]
        #[cfg_attr(feature = "board", derive(serde::Serialize, tsify::Tsify))]
        #[cfg_attr(feature = "board", serde(rename_all = "camelCase"))]
        $item
    )+};
}
