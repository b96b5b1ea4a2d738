//! Factors by trial division, which is quick enough below 2^32.

pub const fn is_prime(number: u32) -> bool {
    number >= 2 && least_factor(number) == number
}

/// The least prime that divides `number`, or 1 for 1.
pub const fn least_factor(number: u32) -> u32 {
    let (mut factor, root) = (2, number.isqrt());
    while factor <= root {
        if number.is_multiple_of(factor) {
            return factor;
        }
        factor += 1;
    }
    number
}
