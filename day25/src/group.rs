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
        let mut tables = [Slot::FREE; _];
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
    /// The tables that `logarithms` searches. The puzzle's are borrowed from the program itself.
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
        ensure!(
            !subject.is_multiple_of(modulus),
            "the subject must not be a multiple of the modulus"
        );
        let logarithms = Logarithms::new(subject, modulus);
        let mut tables = vec![Slot::FREE; logarithms.slots()];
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
        let found = if self.contains(key) { self.logarithms.of(key, &self.tables) } else { None };
        let loop_size =
            found.with_context(|| format!("no loop size gives the public key {key}"))?;
        debug_assert!(
            self.transform(self.subject, loop_size) == key,
            "`transform` must give a power of `value`"
        );
        Ok(loop_size)
    }

    /// Whether some loop size transforms the subject into `key`.
    pub fn contains(&self, key: u32) -> bool {
        if !(1..self.modulus()).contains(&key) {
            return false;
        }
        // If the subject has `n` different powers, they are the numbers whose `n`th power is 1.
        let powers = self.logarithms.order;
        let every_key_is_a_power = powers == self.modulus() - 1;
        every_key_is_a_power || self.transform(key, powers) == 1
    }
}
