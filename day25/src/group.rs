//! Transforming numbers, and finding loop sizes.

use std::borrow::Cow;

use anyhow::{Context, Result, ensure};

use crate::fast::{Logarithms, Slot, is_prime, power};

/// The puzzle's subject number.
pub const SUBJECT: u32 = 7;
/// The puzzle's modulus.
pub const MODULUS: u32 = 20_201_227;

const _: () = assert!(is_prime(MODULUS), "MODULUS must be a prime");
const _: () = assert!(!SUBJECT.is_multiple_of(MODULUS), "MODULUS must not divide SUBJECT");

/// The puzzle's group, whose tables are filled while the crate compiles.
static PUZZLE: Group = {
    const LOGARITHMS: Logarithms = Logarithms::new(SUBJECT, MODULUS);
    static TABLES: [Slot; LOGARITHMS.slots()] = {
        let mut tables = [Slot(0, 0); _];
        LOGARITHMS.fill(&mut tables);
        tables
    };
    Group { subject: SUBJECT, logarithms: LOGARITHMS, tables: Cow::Borrowed(&TABLES) }
};

/// The powers of a subject number modulo a prime. Every public key is one of them.
#[derive(Clone, Debug)]
pub struct Group {
    subject: u32,
    logarithms: Logarithms,
    tables: Cow<'static, [Slot]>,
}

impl Group {
    /// The powers of [`SUBJECT`] modulo [`MODULUS`].
    pub fn puzzle() -> &'static Self {
        &PUZZLE
    }

    /// Any group. Fails if `modulus` is not prime, or divides `subject`.
    pub fn new(subject: u32, modulus: u32) -> Result<Self> {
        if (subject, modulus) == (SUBJECT, MODULUS) {
            return Ok(PUZZLE.clone());
        }
        ensure!(is_prime(modulus), "the modulus must be prime, and {modulus} is not");
        let is_multiple = subject.is_multiple_of(modulus);
        ensure!(!is_multiple, "the subject must not be a multiple of the modulus");
        let logarithms = Logarithms::new(subject, modulus);
        let mut tables = vec![Slot(0, 0); logarithms.slots()];
        logarithms.fill(&mut tables);
        Ok(Self { subject, logarithms, tables: tables.into() })
    }

    /// The number whose powers these are.
    pub fn subject(&self) -> u32 {
        self.subject
    }

    /// The prime that they are taken modulo.
    pub fn modulus(&self) -> u32 {
        self.logarithms.modulus
    }

    /// Starts from 1, and `loop_size` times multiplies by `value` and takes the remainder.
    pub fn transform(&self, value: u32, loop_size: u32) -> u32 {
        power(value, loop_size, self.modulus())
    }

    /// The least loop size that transforms the subject into `key`. Fails if there is none.
    pub fn loop_size(&self, key: u32) -> Result<u32> {
        let loop_size = self.contains(key).then(|| self.logarithms.of(key, &self.tables)).flatten();
        let gives_key = |loop_size| self.transform(self.subject, loop_size) == key;
        debug_assert!(loop_size.is_none_or(gives_key), "`transform` must give a power of `value`");
        loop_size.with_context(|| format!("no loop size gives the public key {key}"))
    }

    /// Whether some loop size transforms the subject into `key`.
    pub fn contains(&self, key: u32) -> bool {
        // The subject has this many different powers. They are just the numbers that come back
        // to 1 after so many turns of the loop.
        let powers = self.logarithms.order;
        let every_key_is_a_power = powers == self.modulus() - 1;
        (1..self.modulus()).contains(&key)
            && (every_key_is_a_power || self.transform(key, powers) == 1)
    }
}
