//! The numbers behind the evaluation and the order of moves.
//!
//! They were fitted to games of this engine against itself: the worths by logistic regression on
//! how the games went, and the urges by softmax regression on the moves that the search chose.

/// A weight for each pair of patterns that cross. The row is the stronger pattern and the column
/// the weaker, both in the order of [`Pattern`](super::pattern::Pattern).
pub type PairWeights = [&'static [i16]; 11];

/// Worths are summed over many points, so they are finer than a point of score.
pub const WORTH_PER_POINT: i32 = 8;
/// The score for having the move.
pub const TEMPO: i32 = 25;
/// The urge to play on a line through the opponent's last stone.
pub const URGE_TO_ANSWER: i32 = 39;
/// The urge to play on a line through one's own last stone.
pub const URGE_TO_CONTINUE: i32 = 15;

pub const WORTH_MOVING: PairWeights = [
    &[0],
    &[0, -8],
    &[3, 2, 4],
    &[0, -1, -1, 9],
    &[2, 2, 4, 10, 36],
    &[8, 8, 6, 35, 61, 144],
    &[4, 18, 26, 14, 53, 89, 65],
    &[28, 39, 39, 48, 76, 108, 120, 297],
    &[30, 25, 54, 71, 136, 190, 139, 262, 349],
    &[52, 71, 117, 110, 204, 173, 230, 290, 303, 283],
    &[133, 134, 135, 152, 193, 213, 213, 387, 440, 360, 667],
];

pub const WORTH_WAITING: PairWeights = [
    &[0],
    &[0, -5],
    &[3, 2, 3],
    &[-1, -1, -3, 11],
    &[0, -5, 3, 16, 33],
    &[7, 2, 9, 36, 55, 91],
    &[1, 18, 24, 14, 54, 73, 49],
    &[32, 31, 36, 50, 69, 77, 92, 176],
    &[24, 16, 52, 65, 107, 120, 98, 168, 186],
    &[76, 77, 124, 100, 140, 103, 128, 291, 262, 169],
    &[160, 120, 162, 179, 203, 182, 187, 216, 247, 218, 409],
];

pub const URGE_TO_PLAY: PairWeights = [
    &[-19],
    &[-16, -17],
    &[-21, -3, -8],
    &[-12, -4, -13, -11],
    &[12, 15, 25, 20, 63],
    &[36, 39, 66, 48, 85, 104],
    &[10, 21, 30, 33, 71, 81, 68],
    &[72, 50, 105, 106, 170, 166, 141, 246],
    &[91, 68, 131, 120, 193, 171, 155, 262, 291],
    &[127, 89, 165, 137, 153, 127, 165, 187, 200, 150],
    &[300, 301, 303, 326, 383, 403, 388, 527, 569, 414, 1230],
];

pub const URGE_TO_BLOCK: PairWeights = [
    &[-14],
    &[-17, -22],
    &[-21, -16, -23],
    &[-15, -18, -20, -16],
    &[-6, -12, -9, -5, 22],
    &[0, 8, 16, 5, 35, 70],
    &[2, -1, 7, 6, 32, 53, 33],
    &[24, 27, 62, 64, 96, 113, 98, 140],
    &[47, 50, 123, 92, 139, 157, 121, 138, 133],
    &[45, 37, 84, 83, 131, 139, 125, 281, 237, 307],
    &[148, 120, 211, 199, 249, 238, 226, 173, 172, 120, 470],
];
