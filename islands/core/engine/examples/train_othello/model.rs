//! The curves as they are learnt, and their rounding to fit a file.

use crate::games::Sample;
use engine::othello::board::Board;
use engine::othello::layout::{FEATURES, LAYOUT, OFFSETS};
use engine::othello::packing::{Curve, FINEST, pack, step};
use engine::othello::patterns::{DISC, terms};
use rand::rngs::SmallRng;
use rules::below;
use std::array::from_fn;

/// How fast each term learns. A rare pattern's curve thus stays nearly flat.
const PACES: [f32; 4] = [0.5, 0.2, 0.08, 0.04];
/// An error counts as no more discs than this, so that a few wild positions do not pull the rest about.
const WILDEST: f32 = 12.0;

fn slots(board: Board) -> [u32; FEATURES] {
    let (layout, indexes) = (&*LAYOUT, LAYOUT.features(board));
    from_fn(|at| layout.slots[OFFSETS[at] + indexes.get(at)])
}

/// About how often each slot comes up in the samples.
fn uses(samples: &[Sample]) -> Vec<f32> {
    let (mut uses, stride) = (vec![0.0; LAYOUT.slot_count], samples.len() / 3_000_000 + 1);
    for (board, _) in samples.iter().step_by(stride) {
        slots(*board).into_iter().for_each(|slot| uses[slot as usize] += stride as f64);
    }
    uses.into_iter().map(|uses| uses as f32).collect()
}

/// The curves, in discs.
#[derive(Clone)]
pub struct Model(pub Vec<[f32; 4]>);

impl Model {
    pub fn of(curves: &[Curve]) -> Self {
        Self(curves.iter().map(|curve| curve.map(|part| f32::from(part) / DISC as f32)).collect())
    }

    pub fn curves(&self) -> Vec<Curve> {
        self.0.iter().map(|curve| curve.map(|part| (part * DISC as f32).round() as i16)).collect()
    }

    fn score(&self, slots: &[u32; FEATURES], terms: [f32; 4]) -> f32 {
        let add = |sum: [f32; 4], &slot: &u32| {
            let curve = self.0[slot as usize];
            from_fn(|term| sum[term] + curve[term])
        };
        slots.iter().fold([0.0; 4], add).iter().zip(terms).map(|(sum, term)| sum * term).sum()
    }

    /// The root mean square error, in discs.
    pub fn error(&self, samples: &[Sample]) -> f64 {
        let squared = |&(board, target): &Sample| {
            f64::from(target - self.score(&slots(board), terms(board.empty().count_ones()))).powi(2)
        };
        (samples.iter().map(squared).sum::<f64>() / samples.len() as f64).sqrt()
    }

    /// Stochastic gradient descent on `steps` random samples, at a `rate` that falls to nothing.
    /// Common patterns take shorter steps. Only the slots that are `free` change.
    pub fn learn(
        &mut self,
        samples: &[Sample],
        (steps, rate): (usize, f32),
        free: impl Fn(usize) -> bool,
        rng: &mut SmallRng,
    ) {
        const BATCH: usize = 256;
        let common = samples.len() as f32 / 3000.0;
        let pace =
            |(slot, uses): (usize, f32)| f32::from(free(slot)) / (1.0 + uses / common).sqrt();
        let paces: Vec<f32> = uses(samples).into_iter().enumerate().map(pace).collect();
        for done in (0..steps).step_by(BATCH) {
            let rate = rate * (1.0 - done as f32 / steps as f32);
            // Fetching many at once overlaps the waits for memory.
            let batch: [Sample; BATCH] =
                from_fn(|_| samples[below(rng, samples.len() as u32) as usize]);
            for (board, target) in batch {
                let (slots, terms) = (slots(board), terms(board.empty().count_ones()));
                let error = (target - self.score(&slots, terms)).clamp(-WILDEST, WILDEST);
                let change: [f32; 4] = from_fn(|term| rate * error * terms[term] * PACES[term]);
                for slot in slots.map(|slot| slot as usize) {
                    let (curve, pace) = (&mut self.0[slot], paces[slot]);
                    *curve = from_fn(|term| curve[term] + change[term] * pace);
                }
            }
        }
    }

    /// Rounds each curve to a step of about `coarseness` over the root of its uses, so that each
    /// adds as much error as the next. It gives the curves and their precisions.
    fn rounded(&self, uses: &[f32], coarseness: f32) -> (Vec<Curve>, Vec<usize>) {
        let round = |(curve, uses): (&[f32; 4], &f32)| {
            let wanted = coarseness * DISC as f32 / uses.sqrt();
            let fits = |&precision: &usize| f32::from(step(precision)) <= wanted * 1.4;
            let precision = (1..FINEST).find(fits).unwrap_or(FINEST);
            let curve = curve.map(|part| {
                // Leaning towards zero saves more in bytes than it costs in error.
                let steps = part * DISC as f32 / f32::from(step(precision));
                (steps + 0.4 * steps.signum()) as i16 * step(precision)
            });
            if curve == [0; 4] || *uses == 0.0 { ([0; 4], 0) } else { (curve, precision) }
        };
        self.0.iter().zip(uses).map(round).unzip()
    }

    /// The finest rounding that takes about this many bytes. The coarser curves are rounded first, and
    /// the rest learn to make up for them.
    pub fn packed(mut self, samples: &[Sample], bytes: usize, rng: &mut SmallRng) -> Vec<u8> {
        let (uses, mut fine, mut coarse) = (uses(samples), 0.0_f32, 1000.0);
        for _ in 0..14 {
            let middle = fine.midpoint(coarse);
            let (curves, precisions) = self.rounded(&uses, middle);
            *(if pack(&curves, &precisions).len() > bytes { &mut fine } else { &mut coarse }) =
                middle;
        }
        for settled in [3, 5] {
            let (curves, precisions) = self.rounded(&uses, coarse);
            for (slot, curve) in Self::of(&curves).0.into_iter().enumerate() {
                if precisions[slot] <= settled {
                    self.0[slot] = curve;
                }
            }
            self.learn(samples, (samples.len() / 2, 0.01), |slot| precisions[slot] > settled, rng);
        }
        let (curves, precisions) = self.rounded(&uses, coarse);
        pack(&curves, &precisions)
    }
}
