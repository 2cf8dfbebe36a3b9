//! The weights of a neural network, as they are stored in `assets/engines`.

/// Reads rows of whole numbers. Each takes two bytes, the low byte first.
pub fn rows<const WIDTH: usize>(bytes: &[u8]) -> Vec<[i16; WIDTH]> {
    let (pairs, _) = bytes.as_chunks();
    let (rows, _) = pairs.as_chunks::<WIDTH>();
    rows.iter().map(|row| row.map(i16::from_le_bytes)).collect()
}

/// A row as fractions, where `one` stands for 1.0.
pub fn fractions<const WIDTH: usize>(row: [i16; WIDTH], one: f32) -> [f32; WIDTH] {
    row.map(|weight| f32::from(weight) / one)
}
