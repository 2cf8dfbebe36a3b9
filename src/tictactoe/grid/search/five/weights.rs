//! The weights of the evaluation and of move ordering.
//!
//! They were fitted to games of this engine against itself: the evaluation by logistic regression
//! on the results, and the priorities by softmax regression on the moves that the search chose.

/// A weight for each pair of patterns that cross. The row is the stronger pattern and the column
/// the weaker, both in the order of [`Pattern`](super::pattern::Pattern).
pub type PairWeights = [&'static [i16]; 11];

/// Evaluation weights are summed over many points, so this many make one unit of score.
pub const EVAL_SCALE: i32 = 8;
/// The score for having the move.
pub const TEMPO: i32 = 39;
/// The extra priority of a move on a line through the opponent's last stone.
pub const REPLY_PRIORITY: i32 = 41;
/// The extra priority of a move on a line through one's own last stone.
pub const FOLLOW_UP_PRIORITY: i32 = 23;

pub const EVAL_TO_MOVE: PairWeights = [
    &[0],
    &[-20, -3],
    &[-9, -8, -8],
    &[-6, -10, -3, -1],
    &[11, 4, 5, 10, 19],
    &[9, 7, 5, 38, 52, 123],
    &[18, 30, 29, 31, 66, 88, 89],
    &[73, 58, 95, 72, 141, 126, 153, 406],
    &[59, 20, 84, 83, 151, 237, 192, 204, 239],
    &[84, 109, 167, 182, 454, 423, 518, 290, 303, 283],
    &[133, 134, 135, 152, 193, 213, 213, 387, 440, 360, 667],
];

pub const EVAL_WAITING: PairWeights = [
    &[0],
    &[-21, -4],
    &[-10, -8, -9],
    &[-7, -4, -7, 4],
    &[7, -3, 2, 16, 15],
    &[2, -3, 12, 37, 52, 106],
    &[14, 30, 27, 34, 64, 96, 80],
    &[69, 37, 82, 91, 137, 110, 157, 267],
    &[34, 0, 85, 95, 151, 199, 182, 199, 142],
    &[91, 126, 158, 189, 406, 287, 394, 1351, 1162, 328],
    &[362, 186, 268, 406, 548, 289, 424, 231, 242, 228, 406],
];

pub const PLAY_PRIORITY: PairWeights = [
    &[-20],
    &[-22, -24],
    &[-22, -7, -19],
    &[-6, -4, 1, 7],
    &[11, 12, 22, 30, 55],
    &[40, 40, 64, 54, 74, 91],
    &[18, 25, 50, 55, 86, 102, 91],
    &[56, 43, 97, 92, 147, 147, 121, 311],
    &[95, 86, 166, 118, 173, 150, 128, 246, 216],
    &[92, 57, 116, 97, 149, 137, 167, 187, 200, 150],
    &[300, 301, 303, 326, 383, 403, 388, 527, 569, 414, 1230],
];

pub const BLOCK_PRIORITY: PairWeights = [
    &[-17],
    &[-20, -17],
    &[-24, -5, -27],
    &[-15, -14, -26, -26],
    &[-2, -3, -12, -13, -1],
    &[17, 15, 11, 6, 7, 41],
    &[5, 9, 15, 6, 31, 49, 55],
    &[36, 28, 48, 49, 77, 88, 89, 154],
    &[56, 49, 111, 95, 123, 129, 122, 143, 109],
    &[46, 31, 96, 96, 142, 139, 123, 249, 185, 248],
    &[148, 95, 213, 203, 234, 225, 185, 200, 132, 100, 446],
];
