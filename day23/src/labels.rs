//! The cups that the input lists.

/// The number on a cup. The lowest is 1.
pub type Label = u32;

/// The cups' labels, clockwise from the current cup: 1 to n in some order, with n from 5 to 9.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Labels(pub(crate) Vec<Label>);

impl Labels {
    /// The labels in order.
    pub fn as_slice(&self) -> &[Label] {
        &self.0
    }

    /// How many there are.
    pub fn count(&self) -> u32 {
        self.0.len() as u32
    }
}
