//! The working: the handshake as each device sees it.

use anyhow::Result;
use common::{Observer, fact};

use crate::handshake::Handshake;

pub fn both_sides(handshake: &Handshake, observer: &mut dyn Observer) -> Result<()> {
    let (group, card, door) = (handshake.group(), handshake.card_key(), handshake.door_key());
    for (device, own_key, other_key) in [("card", card, door), ("door", door, card)] {
        let loop_size = group.loop_size(own_key)?;
        fact!(observer, "{device} public key: {own_key}")?;
        fact!(observer, "{device} loop size: {loop_size}")?;
        fact!(observer, "{device} encryption key: {}", group.transform(other_key, loop_size))?;
    }
    Ok(())
}
