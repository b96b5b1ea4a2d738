//! The cups that the input lists.

/// The number on a cup. The lowest is 1.
pub type Label = u32;

/// The size of the smallest circle: a current cup, three to lift, and a destination.
pub const MIN_CUPS: u32 = 5;

/// The cups' labels, clockwise from the current cup: 1 to n in some order, with n from 5 to 9.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Labels(Vec<Label>);

impl Labels {
    /// Takes `cups`, which are all different, or says what is wrong with them.
    pub(crate) fn new(cups: Vec<Label>) -> Result<Self, String> {
        let count = cups.len() as u32;
        if count < MIN_CUPS {
            return Err(format!("expected at least {MIN_CUPS} cups, but found {count}"));
        }
        match (1..=count).find(|label| !cups.contains(label)) {
            Some(cup) => {
                Err(format!("expected the labels 1 to {count}, but there is no cup {cup}"))
            }
            None => Ok(Self(cups)),
        }
    }

    /// The labels in order.
    pub fn as_slice(&self) -> &[Label] {
        &self.0
    }

    /// How many there are.
    pub fn count(&self) -> u32 {
        self.0.len() as u32
    }
}
