//! Arithmetic modulo a number below 2^32.

/// A modulus, with its reciprocal for Barrett reduction: two multiplications beat a division.
#[derive(Clone, Copy, Debug)]
pub struct Modulus {
    pub value: u32,
    /// Just under 2^64 divided by the modulus.
    reciprocal: u64,
}

impl Modulus {
    pub const fn new(value: u32) -> Self {
        Self { value, reciprocal: u64::MAX / value as u64 }
    }

    #[inline]
    pub const fn multiply(self, a: u32, b: u32) -> u32 {
        let (product, modulus) = (a as u64 * b as u64, self.value as u64);
        // This is the true quotient or one less, so one subtraction is enough to finish.
        let quotient = ((product as u128 * self.reciprocal as u128) >> 64) as u64;
        let rest = product - quotient * modulus;
        (if rest >= modulus { rest - modulus } else { rest }) as u32
    }

    pub const fn power(self, mut base: u32, mut exponent: u32) -> u32 {
        let mut result = 1;
        while exponent > 0 {
            // Multiplying by 1 is cheaper than a branch that cannot be predicted.
            result = self.multiply(result, 1 + (exponent & 1) * base.wrapping_sub(1));
            base = self.multiply(base, base);
            exponent >>= 1;
        }
        result
    }
}

/// The least prime that divides `number`, which is at least 2.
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
