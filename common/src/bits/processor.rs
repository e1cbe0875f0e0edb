//! Chooses the kind of tile. Judges compile for any x86-64, so AVX2 is found at run time.

use super::portable::Portable;
use super::Job;

/// What this processor can do.
#[derive(Clone, Copy)]
pub struct Processor {
    /// True only if `detect` has found it.
    #[cfg_attr(not(target_arch = "x86_64"), allow(dead_code))]
    has_avx2: bool,
}

impl Processor {
    /// One with no special instructions.
    pub const PORTABLE: Processor = Processor { has_avx2: false };

    /// Asks the processor that the program runs on.
    pub fn detect() -> Processor {
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("avx2") && is_x86_feature_detected!("popcnt") {
            return Processor { has_avx2: true };
        }
        Processor::PORTABLE
    }

    /// Runs the job with the fastest kind of tile.
    #[inline(always)]
    pub fn run<A, J: Job<A>>(self, job: J, argument: A) -> J::Output {
        #[cfg(target_arch = "x86_64")]
        if self.has_avx2 {
            // SAFETY: both instruction sets have been detected.
            return unsafe { super::avx2::run(job, argument) };
        }
        run_portably(job, argument)
    }
}

/// Kept out of the caller, whose loop would otherwise save registers for a path not taken.
#[inline(never)]
fn run_portably<A, J: Job<A>>(job: J, argument: A) -> J::Output {
    job.run::<Portable>(argument)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bits::Tile;

    struct Name;

    impl Job<()> for Name {
        type Output = &'static str;

        fn run<T: Tile>(self, (): ()) -> &'static str {
            std::any::type_name::<T>()
        }
    }

    impl Processor {
        pub fn tile_name(self) -> &'static str {
            self.run(Name, ())
        }
    }

    #[test]
    fn avx2_is_chosen_wherever_it_exists() {
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("avx2") {
            assert!(Processor::detect().tile_name().ends_with("Avx2"));
        }
        assert!(Processor::PORTABLE.tile_name().ends_with("Portable"));
    }

    /// Checks each bit trick on every single cell; the tricks are linear, so that covers sets.
    struct EveryCell;

    impl Job<()> for EveryCell {
        type Output = ();

        fn run<T: Tile>(self, (): ()) {
            for bit in 0..256 {
                let cell = T::cell(bit);
                assert_eq!((cell.first(), cell.count(), cell.is_empty()), (bit, 1, false));
                assert_eq!(cell.or(cell).words(), cell.words());
                for (direction, (right, down)) in
                    [(-1, 0), (1, 0), (0, -1), (0, 1)].into_iter().enumerate()
                {
                    let (x, y) = (bit as i32 % 16 + right, bit as i32 / 16 + down);
                    let next = T::cell((y.rem_euclid(16) * 16 + x.rem_euclid(16)) as usize).words();
                    let is_inside = (0..16).contains(&x) && (0..16).contains(&y);
                    let expected = if is_inside { (next, [0; 4]) } else { ([0; 4], next) };
                    assert_eq!(
                        (cell.moves()[direction].words(), cell.spills()[direction].words()),
                        expected
                    );
                }
                for other in (0..=255).filter(|&other| other != b'.') {
                    let mut text = [other; 256];
                    text[bit] = b'.';
                    assert_eq!(T::matching(&text, b'.').words(), cell.words());
                }
            }
        }
    }

    #[test]
    fn both_tiles_move_spill_and_match_every_cell() {
        Processor::PORTABLE.run(EveryCell, ());
        Processor::detect().run(EveryCell, ());
    }
}
