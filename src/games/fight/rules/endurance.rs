/// One fighter's exact chance of still standing after some number of blows, from every starting health.
pub struct Endurance {
    /// Indexed by starting health.
    standing: Vec<f64>,
    spare: Vec<f64>,
    /// How many of the six rolls do nothing. The others do `least..=most`, one each.
    harmless: f64,
    least: usize,
    most: usize,
}

impl Endurance {
    /// Before any blow, given the damage of each roll from the least to the most.
    pub fn new(health: u16, damages: [usize; 6]) -> Self {
        let mut standing = vec![1.0; usize::from(health) + 1];
        standing[0] = 0.0;
        let harmless = damages.iter().filter(|damage| **damage == 0).count() as f64;
        Self { spare: standing.clone(), standing, harmless, least: damages[0].max(1), most: damages[5] }
    }

    /// The chance for each starting health, from zero to the fighter's full health.
    pub fn standing(&self) -> &[f64] {
        &self.standing
    }

    pub fn at_full_health(&self) -> f64 {
        self.standing().last().copied().unwrap_or(0.0)
    }

    pub fn take_blow(&mut self) {
        if self.most == 0 {
            return;
        }
        let (before, after) = (self.standing.as_slice(), self.spare.as_mut_slice());
        // A sliding sum over the healths that a harmful roll can leave.
        let (mut window, mut health) = (0.0, 1);
        while health < before.len() {
            window += before[health.saturating_sub(self.least)] - before[health.saturating_sub(self.most + 1)];
            let chance = (window + self.harmless * before[health]) * (1.0 / 6.0);
            // Subnormal numbers are very slow to multiply.
            after[health] = if chance < 1e-30 { 0.0 } else { chance };
            health += 1;
        }
        std::mem::swap(&mut self.standing, &mut self.spare);
    }
}
