//! Seeded mutations of sound input. Nothing may panic, and whatever is accepted must survive being
//! written and read again. `FUZZ_ROUNDS=1000000 cargo test --test formats fuzz` runs longer.

use std::{env, fs};

use daldosa::record::{Game, Save};
use daldosa::rules::Position;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;

use crate::versions::{LINK, POSITION_LINK, RECORD, SAVE};
use crate::{data, game};

const SPLINTERS: &str = "\n|\r|#|:| |-|x|/|.|…|–|\u{A0}|\u{200B}|\u{2028}|\u{FEFF}|\0|🎲|a|B|m13|0|1|4|99999999999999999999|1+|IV|*|//|A: |b: |Name A: |Throw 1: |Format: |Resigned: a\n|Position: |a 23 -\n| short";

/// Calls `check` on mutants of the samples.
fn fuzz(samples: &[Vec<u8>], check: impl Fn(&[u8]) -> bool) {
    let rounds = env::var("FUZZ_ROUNDS").map_or(5000, |rounds| rounds.parse().unwrap());
    let splinters = Vec::from_iter(SPLINTERS.split('|'));
    let mut generator = Pcg32::seed_from_u64(1968);
    let mut below = |bound: usize| generator.next_u32() as usize % bound;
    let mut accepted = 0;
    for _ in 0..rounds {
        let mut bytes = samples[below(samples.len())].clone();
        for _ in 0..=below(4) {
            let from = below(bytes.len() + 1);
            let to = bytes
                .len()
                .min(from + [0, 1, 1, below(12), usize::MAX / 2][below(5)]);
            let other = &samples[below(samples.len())];
            let patch = match below(5) {
                0 => Vec::new(),
                1 => vec![below(256) as u8],
                2 => Vec::from_iter(
                    other
                        .iter()
                        .skip(below(other.len()))
                        .take(to - from)
                        .copied(),
                ),
                _ => splinters[below(splinters.len())].into(),
            };
            bytes.splice(from..to, patch);
        }
        accepted += usize::from(check(&bytes));
    }
    assert!(
        accepted > rounds / 200,
        "the mutants are too broken to test much: {accepted}"
    );
}

/// Seals a body as docs/formats.md describes, so that mutants get past the check.
fn sealed(body: &[u8]) -> String {
    let body = String::from_utf8_lossy(body);
    let check = body.bytes().fold(2_166_136_261_u32, |hash, byte| {
        (hash ^ u32::from(byte)).wrapping_mul(16_777_619)
    });
    format!("v1.{check}.{body}")
}

fn body(sealed: &str) -> Vec<u8> {
    sealed.splitn(3, '.').nth(2).unwrap().into()
}

fn assert_same_play(one: &Game, other: &Game) {
    assert_eq!(
        (one.start(), one.moments(), one.resigned()),
        (other.start(), other.moments(), other.resigned())
    );
}

#[test]
fn fuzz_records() {
    let files = fs::read_dir(data("records")).unwrap();
    let mut samples = Vec::from_iter(files.map(|file| fs::read(file.unwrap().path()).unwrap()));
    samples.sort();
    samples.push(RECORD.into());
    let pasted = [
        "chat",
        "link-in-a-sentence",
        "position-in-a-sentence",
        "spreadsheet",
    ];
    samples.extend(pasted.map(|name| fs::read(data(&format!("pasted/{name}.txt"))).unwrap()));
    samples.push("Title\nA: 12 x\nB: AI\nEvent 1: b 2\nb: X II # so".into());
    samples.push(
        "A: Åse\nb 23 -"
            .encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect(),
    );
    fuzz(&samples, |bytes| match Game::from_bytes(bytes) {
        Ok(read) => {
            assert_eq!(
                game(&read.to_string()),
                read,
                "{:?}",
                String::from_utf8_lossy(bytes)
            );
            assert_eq!(Game::from_link(&read.to_link()), Ok(read));
            true
        }
        Err(error) => {
            assert!(
                error
                    .line()
                    .is_none_or(|line| (1..=bytes.len()).contains(&line))
            );
            assert!(!error.to_string().contains(char::is_control), "{error:?}");
            false
        }
    });
}

#[test]
fn fuzz_links() {
    fuzz(&[body(LINK.trim()), body(POSITION_LINK.trim())], |bytes| {
        let Ok(read) = Game::from_link(&sealed(bytes)) else {
            return false;
        };
        assert_same_play(&game(&read.to_string()), &read);
        assert_eq!(Game::from_link(&read.to_link()), Ok(read));
        true
    });
}

#[test]
fn fuzz_saves() {
    fuzz(&[body(SAVE)], |bytes| {
        let Ok(read) = sealed(bytes).parse::<Save>() else {
            return false;
        };
        assert_eq!(read.to_string().parse(), Ok(read));
        true
    });
}

#[test]
fn fuzz_seals() {
    fuzz(&[LINK.into(), SAVE.into()], |bytes| {
        let text = String::from_utf8_lossy(bytes);
        let link = Game::from_link(&text).inspect(|read| assert_eq!(read, &game(RECORD)));
        let save = text.parse::<Save>().inspect(|_| assert_eq!(text, SAVE));
        link.is_ok() || save.is_ok()
    });
}

#[test]
fn fuzz_positions() {
    let samples = [
        ".A.aaa.a.Baa/.A..B...A..../.B.bbbbb.b.. a 13",
        "................/.A...........B.../.......B....A... b 1+ short",
        "............/A............/............ a -",
    ];
    fuzz(&samples.map(Vec::from), |bytes| {
        let Ok(read) = String::from_utf8_lossy(bytes).parse::<Position>() else {
            return false;
        };
        for legal in read.legal_moves() {
            let after = read.play(legal).unwrap();
            assert_eq!(after.to_string().parse(), Ok(after));
        }
        assert_eq!(read.to_string().parse(), Ok(read));
        true
    });
}
