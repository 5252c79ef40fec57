//! Rebuilds the crate when a pack is added.

fn main() {
    println!("cargo:rerun-if-changed=systems");
}
