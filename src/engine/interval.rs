//! The error of a match's score.

/// A 95% interval reaches this many standard deviations to either side.
const Z: f64 = 1.96;

/// The Wilson score interval at 95%. Unlike the usual normal interval, it keeps a width after a clean
/// sweep. It treats games as independent wins and losses, so draws and lopsided openings make it
/// err on the wide side.
pub fn wilson_interval(share: f64, games: f64) -> (f64, f64) {
    let pull = Z * Z / games;
    let centre = (share + pull / 2.0) / (1.0 + pull);
    let radius = (pull * (share * (1.0 - share) + pull / 4.0)).sqrt() / (1.0 + pull);
    ((centre - radius).max(0.0), (centre + radius).min(1.0))
}
