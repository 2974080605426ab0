//! Keys and their derivation: X25519 and HKDF-SHA-256.

use hkdf::HkdfExtract;
use sha2::Sha256;
use x25519_dalek::{X25519_BASEPOINT_BYTES, x25519};

use super::Rejection;

pub(crate) type Secret = [u8; 32];

/// A secret for one purpose. All parts but the last must be of fixed length.
pub fn derive(purpose: &str, parts: &[&[u8]]) -> Secret {
    let mut extract = HkdfExtract::<Sha256>::new(Some(b"daldosa friend 1"));
    parts.iter().for_each(|part| extract.input_ikm(part));
    let mut secret = Secret::default();
    let expanded = extract.finalize().1.expand(purpose.as_bytes(), &mut secret);
    assert!(expanded.is_ok(), "one block is within HKDF's limit");
    secret
}

pub fn public_key(seed: &Secret) -> Secret {
    x25519(derive("private key", &[seed]), X25519_BASEPOINT_BYTES)
}

/// The shared secret, from this side's seed and the other's public key.
pub fn agree(seed: &Secret, public_key: &Secret) -> Result<Secret, Rejection> {
    let agreed = x25519(derive("private key", &[seed]), *public_key);
    // A key of low order would give zero, which anyone can work out.
    (agreed != Secret::default())
        .then_some(agreed)
        .ok_or(Rejection::Damaged)
}
