//! Powers by squaring, and factors by trial division, which is quick enough below 2^32.

use crate::rule::multiply;

/// Squares the base again and again, and multiplies by it wherever the exponent has a 1.
pub const fn power(mut base: u32, mut exponent: u32, modulus: u32) -> u32 {
    let mut result = 1;
    while exponent > 0 {
        if exponent % 2 == 1 {
            result = multiply(result, base, modulus);
        }
        base = multiply(base, base, modulus);
        exponent /= 2;
    }
    result
}

pub const fn is_prime(number: u32) -> bool {
    number >= 2 && least_factor(number) == number
}

/// The least prime that divides `number`, or 1 for 1.
pub const fn least_factor(number: u32) -> u32 {
    let root = number.isqrt();
    let mut factor = 2;
    while factor <= root {
        if number.is_multiple_of(factor) {
            return factor;
        }
        factor += 1;
    }
    number
}
