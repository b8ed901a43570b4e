//! What `examples/photo_weights.rs` needs. **It is no part of the API, and changes without notice.**

use super::balls::{Candidate, Features};
use super::image::Image;
use super::naming::{StripeFeatures, stripe_features};
use super::reader::PhotoReader;
use crate::error::Result;

/// Those of the regression for balls.
pub type Weights = Features;

/// A disc that was judged.
pub struct Specimen {
    /// Its centre.
    pub pixel: [f64; 2],
    /// What the regression for balls weighs.
    pub ball: Features,
    /// What the regressions for white caps and for black ones weigh, if it passed as a ball.
    pub stripe: Option<[StripeFeatures; 2]>,
}

impl Specimen {
    /// Whether it passed as a ball.
    pub fn is_kept(&self) -> bool {
        self.stripe.is_some()
    }
}

/// Every disc in a picture, as it stood when these weights kept or dropped it.
pub fn specimens(reader: &PhotoReader, image: &Image, weights: Weights) -> Result<Vec<Specimen>> {
    let (kept, dropped) = reader.find_at_their_size(image, &mut reader.frame(image)?, &weights)?;
    let stripes = stripe_features(&kept).into_iter().map(Some).chain(std::iter::repeat(None));
    let specimen = |(disc, stripe): (&Candidate, _)| Specimen {
        pixel: disc.silhouette.center.into(),
        ball: disc.features,
        stripe,
    };
    Ok(kept.iter().chain(&dropped).zip(stripes).map(specimen).collect())
}
