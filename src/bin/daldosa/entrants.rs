//! The players and the nets that a command can be given.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use daldosa::engine::{Model, Net, Scope};
use daldosa::lab::arena::{Player, StandIn};
use daldosa::lab::baseline::Baseline;
use daldosa::lab::book::Book;
use daldosa::lab::outsider::Outsider;
use daldosa::rules::Boat;

/// A player, or a stand-in and a player that holds its place.
pub fn entrant(name: &str, boat: Boat) -> Result<(Player<'static>, Option<StandIn>)> {
    let stand_in = match name.strip_prefix("run:") {
        Some(command) => StandIn::Program(Outsider::new(command)?),
        None if name == "book" => StandIn::Book(Book::default()),
        None => return Ok((player(name, boat)?, None)),
    };
    Ok((Player::Baseline(Baseline::Random), Some(stand_in)))
}

pub fn player(name: &str, boat: Boat) -> Result<Player<'static>> {
    Ok(match name {
        "random" => Player::Baseline(Baseline::Random),
        "greedy" => Player::Baseline(Baseline::Greedy),
        "material" => Player::Baseline(Baseline::Material),
        _ if Path::new(name).is_file() => Player::Rival(model(Some(name.as_ref()), boat)?),
        _ => Player::Level(name.trim_start_matches("level").parse().ok().with_context(|| {
            format!("\"{name}\" is not a player; give 1 to 5, random, greedy, material, a net file, or in a match book or run:COMMAND")
        })?),
    })
}

pub fn read_net(path: &Path, boat: Boat) -> Result<Net> {
    let read = || {
        let net = Net::from_bytes(&std::fs::read(path)?)?;
        ensure!(
            net.scope() == Scope::Game(boat),
            "it is not a net for whole games of {boat}"
        );
        Ok(net)
    };
    read().with_context(|| format!("cannot use {}", path.display()))
}

/// The built-in model, or a copy with another net, which is kept until the program ends.
pub fn model(net: Option<&Path>, boat: Boat) -> Result<&'static Model> {
    let Some(path) = net else {
        return Ok(Model::shipped(boat));
    };
    let net = read_net(path, boat)?;
    Ok(Box::leak(Box::new(Model {
        net,
        ..Model::shipped(boat).clone()
    })))
}
