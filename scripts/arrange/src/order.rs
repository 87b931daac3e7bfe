//! Gzip looks back only a little way, so each function should follow those that it has most in common with.

use std::collections::{HashMap, HashSet};

/// Shorter runs of bytes are hardly worth a reference.
const PHRASE: usize = 5;
/// A phrase that is in more functions than this is near wherever it is needed.
const COMMON: usize = 80;
/// A likeness fades to about a third over this many bytes.
const REACH: f64 = 15_000.0;

pub fn by_likeness(bodies: &[&[u8]]) -> Vec<usize> {
    let phrases: Vec<HashSet<&[u8]>> = bodies.iter().map(|body| body.windows(PHRASE).collect()).collect();
    let mut users = HashMap::<&[u8], Vec<usize>>::new();
    for (function, phrases) in phrases.iter().enumerate() {
        phrases.iter().for_each(|phrase| users.entry(phrase).or_default().push(function));
    }
    let (mut left, mut order): (Vec<_>, _) = ((0..bodies.len()).collect(), Vec::new());
    let mut likeness = vec![0.0; bodies.len()];
    let share = |function: usize, likeness: &[f64]| likeness[function] / (bodies[function].len() + 150) as f64;
    while let Some(best) =
        (0..left.len()).max_by(|a, b| share(left[*a], &likeness).total_cmp(&share(left[*b], &likeness)))
    {
        let next = left.remove(best);
        order.push(next);
        let fading = REACH / (REACH + bodies[next].len() as f64);
        likeness.iter_mut().for_each(|likeness| *likeness *= fading);
        // Whole numbers first, so that the order of a hash set cannot change the build.
        let mut shared = vec![0; bodies.len()];
        for users in phrases[next].iter().map(|phrase| &users[phrase]).filter(|users| users.len() < COMMON) {
            users.iter().for_each(|user| shared[*user] += 1_000 / users.len());
        }
        likeness.iter_mut().zip(shared).for_each(|(likeness, shared)| *likeness += shared as f64);
    }
    order
}

#[test]
fn functions_that_share_code_become_neighbours() {
    let order = by_likeness(&[b"the quick brown fox", b"0123456789", b"a quick brown dog", b"x0123456789"]);
    assert_eq!(order, [3, 1, 2, 0]);
}
