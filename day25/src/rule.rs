//! The rule for one turn of the loop.

/// Multiplies the value by the subject, and takes the remainder. The product needs 64 bits.
pub const fn multiply(value: u32, subject: u32, modulus: u32) -> u32 {
    (value as u64 * subject as u64 % modulus as u64) as u32
}

const _: () = assert!(
    multiply(u32::MAX - 2, u32::MAX - 3, u32::MAX) == 6,
    "a turn must give the remainder of the product, since `fast/` takes many turns as one power"
);
