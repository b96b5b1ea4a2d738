//! The handshake between the card and the door.

use anyhow::Result;

use crate::group::Group;

/// The two public keys, both known to be powers of their group's subject.
#[derive(Clone, Copy, Debug)]
pub struct Handshake<'a> {
    pub(crate) group: &'a Group,
    pub(crate) card_key: u32,
    pub(crate) door_key: u32,
}

impl<'a> Handshake<'a> {
    /// The group that the keys belong to.
    pub fn group(&self) -> &'a Group {
        self.group
    }

    /// The card's public key.
    pub fn card_key(&self) -> u32 {
        self.card_key
    }

    /// The door's public key.
    pub fn door_key(&self) -> u32 {
        self.door_key
    }

    /// The door's public key, transformed by the card's loop size. The other way round is the same.
    pub fn encryption_key(&self) -> Result<u32> {
        let card_loop_size = self.group.loop_size(self.card_key)?;
        Ok(self.group.transform(self.door_key, card_loop_size))
    }
}
