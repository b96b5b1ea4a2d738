//! The numbers that a handshake takes place among.

use std::borrow::Cow;

use anyhow::{Context, Result, ensure};

use crate::logarithm::Plan;
use crate::modulus::least_factor;
use crate::steps::Slot;

/// The puzzle's subject number.
pub const SUBJECT: u32 = 7;
/// The puzzle's modulus.
pub const MODULUS: u32 = 20_201_227;

const PUZZLE_PLAN: Plan = Plan::new(SUBJECT, MODULUS);

static PUZZLE_TABLE: [Slot; PUZZLE_PLAN.table_length()] = {
    let mut table = [Slot::FREE; PUZZLE_PLAN.table_length()];
    PUZZLE_PLAN.fill(&mut table);
    table
};

static PUZZLE: Group = Group { plan: PUZZLE_PLAN, table: Cow::Borrowed(&PUZZLE_TABLE) };

/// The powers of a subject number modulo a prime, ready for finding loop sizes.
#[derive(Clone, Debug)]
pub struct Group {
    plan: Plan,
    table: Cow<'static, [Slot]>,
}

impl Group {
    /// The powers of [`SUBJECT`] modulo [`MODULUS`].
    pub fn puzzle() -> &'static Self {
        &PUZZLE
    }

    /// Any other group. Fails if `modulus` is not prime, or divides `subject`.
    pub fn new(subject: u32, modulus: u32) -> Result<Self> {
        if (subject, modulus) == (SUBJECT, MODULUS) {
            return Ok(PUZZLE.clone());
        }
        let is_prime = modulus >= 2 && least_factor(modulus) == modulus;
        ensure!(is_prime, "the modulus must be prime, and {modulus} is not");
        ensure!(
            !subject.is_multiple_of(modulus),
            "the subject must not be a multiple of the modulus"
        );
        let plan = Plan::new(subject, modulus);
        let mut table = vec![Slot::FREE; plan.table_length()];
        plan.fill(&mut table);
        Ok(Self { plan, table: table.into() })
    }

    /// The number whose powers these are.
    pub fn subject(&self) -> u32 {
        self.plan.subject
    }

    /// The prime that they are taken modulo.
    pub fn modulus(&self) -> u32 {
        self.plan.modulus.value
    }

    /// Raises `value` to the power `loop_size`.
    pub fn transform(&self, value: u32, loop_size: u32) -> u32 {
        self.plan.modulus.power(value, loop_size)
    }

    /// The least loop size that turns the subject into `key`. Fails if there is none.
    pub fn loop_size(&self, key: u32) -> Result<u32> {
        let loop_size = self.contains(key).then(|| self.plan.logarithm(&self.table, key));
        loop_size.flatten().with_context(|| format!("no loop size gives the public key {key}"))
    }

    /// Whether `key` is a power of the subject.
    pub(crate) fn contains(&self, key: u32) -> bool {
        let every_key_is = self.plan.order == self.modulus() - 1;
        (1..self.modulus()).contains(&key)
            && (every_key_is || self.transform(key, self.plan.order) == 1)
    }
}
