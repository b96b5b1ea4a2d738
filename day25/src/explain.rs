//! The working: the handshake as each device sees it.

use anyhow::Result;
use common::{Observer, fact};

use crate::group::Group;
use crate::handshake::Handshake;

/// Tells each device's public key and loop size, and the encryption key that it works out.
pub fn both_sides(handshake: &Handshake, observer: &mut dyn Observer) -> Result<()> {
    let group = handshake.group();
    let card_key = handshake.card_key();
    let door_key = handshake.door_key();
    one_side("card", card_key, door_key, group, observer)?;
    one_side("door", door_key, card_key, group, observer)
}

fn one_side(
    device: &str,
    own_key: u32,
    other_key: u32,
    group: &Group,
    observer: &mut dyn Observer,
) -> Result<()> {
    let loop_size = group.loop_size(own_key)?;
    fact!(observer, "{device} public key: {own_key}")?;
    fact!(observer, "{device} loop size: {loop_size}")?;
    fact!(observer, "{device} encryption key: {}", group.transform(other_key, loop_size))
}
