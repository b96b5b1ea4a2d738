//! Multiplying modulo a prime below 2^32, by Montgomery's method, which needs no slow division.

/// A number modulo the prime, multiplied by -2^64. Equal numbers have equal residues.
#[derive(Clone, Copy, Debug)]
pub struct Residue(pub u32);

#[derive(Clone, Copy, Debug)]
pub struct Modulus {
    prime: u32,
    /// The prime's inverse modulo 2^64.
    inverse: u64,
    /// 2^128 modulo the prime. Multiplying by it turns a number into its residue.
    to_residue: Residue,
    one: Residue,
}

impl Modulus {
    pub const fn new(prime: u32) -> Self {
        if prime == 2 {
            // 2 has no inverse, but with this in its place `multiply` gives the product's last bit.
            return Self { prime, inverse: 1 << 63, to_residue: Residue(1), one: Residue(1) };
        }
        // Newton's method: each turn doubles the number of low bits that are right.
        let (wide, mut inverse) = (prime as u64, 1_u64);
        while wide.wrapping_mul(inverse) != 1 {
            inverse = inverse.wrapping_mul(2_u64.wrapping_sub(wide.wrapping_mul(inverse)));
        }
        let one = wide - (u64::MAX % wide + 1);
        let to_residue = Residue((one * one % wide) as u32);
        Self { prime, inverse, to_residue, one: Residue(one as u32) }
    }

    pub const fn get(self) -> u32 {
        self.prime
    }

    pub const fn one(self) -> Residue {
        self.one
    }

    pub const fn residue(self, number: u32) -> Residue {
        self.multiply(Residue(number), self.to_residue)
    }

    pub const fn number(self, residue: Residue) -> u32 {
        self.multiply(residue, Residue(1)).0
    }

    /// Finds the multiple of the prime whose low word is `a * b`. Its high word is then `a * b`
    /// divided by -2^64, modulo the prime, and so is the residue of the product.
    pub const fn multiply(self, a: Residue, b: Residue) -> Residue {
        let times = (b.0 as u64).wrapping_mul(self.inverse).wrapping_mul(a.0 as u64);
        Residue(((times as u128 * self.prime as u128) >> 64) as u32)
    }

    /// Squares the base again and again, and multiplies by it wherever the exponent has a 1.
    pub const fn power(self, mut base: Residue, mut exponent: u32) -> Residue {
        let mut result = self.one;
        while exponent > 0 {
            if exponent % 2 == 1 {
                result = self.multiply(result, base);
            }
            base = self.multiply(base, base);
            exponent /= 2;
        }
        result
    }
}
