//! The rule for one turn of the loop.

/// Multiplies the value by the subject, and takes the remainder. The product needs 64 bits.
pub const fn multiply(value: u32, subject: u32, modulus: u32) -> u32 {
    (value as u64 * subject as u64 % modulus as u64) as u32
}

// `fast/` takes many turns as one power, which is right only if a turn multiplies. These numbers
// are -2 and -3 modulo `u32::MAX`, so they try the widest product, and it must come to 6.
const _: () = assert!(
    multiply(u32::MAX - 2, u32::MAX - 3, u32::MAX) == 2 * 3,
    "a turn must give the remainder of the product, since `fast/` takes many turns as one power"
);
