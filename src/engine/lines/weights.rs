//! The numbers behind the evaluation and the order of moves.
//!
//! They were fitted to gomoku games of this engine against itself: the evaluation by logistic
//! regression on how the games went on, and the order by softmax regression on the moves that the
//! search chose. Neighbouring weights make up for one another, so one alone says little.

use super::pattern::Pattern;
use super::threat::Threat;

/// The number of threats that have a weight. A five has none, since it is never weighed.
const THREATS: usize = Threat::Five as usize;

/// A set of weights for empty cells. A cell's weight is the sum over the six pairs of its four
/// lines, plus that of its threat.
pub struct Weights {
    /// The weight of each pair of lines, indexed by the better pattern and then the worse.
    pairs: [&'static [i16]; 11],
    threats: [i16; THREATS],
}

impl Weights {
    /// The weight of a cell with these patterns and this threat.
    pub fn of(&self, [a, b, c, d]: [Pattern; 4], threat: Threat) -> i16 {
        let pair = |p: Pattern, q: Pattern| self.pairs[p.max(q) as usize][p.min(q) as usize];
        let pairs = pair(a, b) + pair(a, c) + pair(a, d) + pair(b, c) + pair(b, d) + pair(c, d);
        pairs + self.threats[threat as usize]
    }
}

/// An empty cell's worth to the side to move, in quarters of a point.
#[rustfmt::skip]
pub const MOVING: Weights = Weights {
    pairs: [
        /* Dead      */ &[   0],
        /* One       */ &[  -1,    9],
        /* OpenOne   */ &[   6,    7,    6],
        /* Two       */ &[   2,   -3,    9,    7],
        /* OpenTwo   */ &[  13,    7,   12,   15,   34],
        /* WideTwo   */ &[  28,   18,   13,   36,   59,   71],
        /* Three     */ &[  11,   16,   28,   29,   65,   82,   83],
        /* OpenThree */ &[  51,   60,   71,   46,  136,  136,   98,  120],
        /* WideThree */ &[  64,   38,   67,   89,  144,  238,  131,  -81,   42],
        /* Four      */ &[  29,   52,   96,  106,  199,  243,  140,   96,   51,    0],
        /* OpenFour  */ &[   0,    0,    0,    0,    0,    0,    0,    0,    0,    0,    0],
    ],
    threats: [0, 193, 63, 127, 148, 0],
};

/// An empty cell's worth to the side that is not to move, in quarters of a point.
#[rustfmt::skip]
pub const WAITING: Weights = Weights {
    pairs: [
        /* Dead      */ &[   0],
        /* One       */ &[  -1,    9],
        /* OpenOne   */ &[   6,    7,    6],
        /* Two       */ &[   3,    1,    8,   11],
        /* OpenTwo   */ &[   8,    4,    9,   18,   31],
        /* WideTwo   */ &[  23,   10,   14,   33,   57,   70],
        /* Three     */ &[  11,   19,   22,   32,   64,   72,   79],
        /* OpenThree */ &[  45,   39,   60,   59,  122,  123,  128,  140],
        /* WideThree */ &[  36,  -16,   62,   91,  144,  200,  129,   -5,   63],
        /* Four      */ &[  64,   88,  116,  155,  254,  272,  263,  393,  291,  -63],
        /* OpenFour  */ &[ 121,   22,  105,  198,  411,  336,  269,  187,  -36,   32,   -3],
    ],
    threats: [0, 265, -28, 53, 670, 486],
};

/// The points for the mover, indexed by the greatest threat that the opponent can make, and then by
/// the mover's.
#[rustfmt::skip]
pub const INITIATIVE: [[i16; THREATS]; THREATS] = [
    [  90,    0,   86,   85,    0,    0],
    [ 161,    0,  181,  280,    0,    0],
    [ 141,  314,  130,  151,   31,    0],
    [ 186,  267,  189,  199,  160,    0],
    [ 187,  -44,  222,  236,   26,    0],
    [ 178,  -45,  173,  157,  127,    0],
];

/// A move's promise for what it makes.
#[rustfmt::skip]
pub const ATTACK: Weights = Weights {
    pairs: [
        /* Dead      */ &[ -78],
        /* One       */ &[ -81,  -82],
        /* OpenOne   */ &[ -86,  -69,  -65],
        /* Two       */ &[ -69,  -66,  -70,  -67],
        /* OpenTwo   */ &[ -53,  -52,  -34,  -38,    1],
        /* WideTwo   */ &[ -27,  -23,   16,  -17,   22,   31],
        /* Three     */ &[ -48,  -37,   -5,  -20,   28,   48,   27],
        /* OpenThree */ &[  -2,  -20,   41,   39,   96,   95,   75,   88],
        /* WideThree */ &[  28,   20,  109,   65,  127,  110,   88,   65,   81],
        /* Four      */ &[  17,  -13,   61,   27,   67,   58,   90,   32,   34,    0],
        /* OpenFour  */ &[   0,    0,    0,    0,    0,    0,    0,    0,    0,    0,    0],
    ],
    threats: [0, 153, 51, 74, 46, 0],
};

/// A move's promise for what it takes from the opponent.
#[rustfmt::skip]
pub const DEFENCE: Weights = Weights {
    pairs: [
        /* Dead      */ &[ -64],
        /* One       */ &[ -61,  -63],
        /* OpenOne   */ &[ -63,  -47,  -62],
        /* Two       */ &[ -61,  -62,  -63,  -77],
        /* OpenTwo   */ &[ -41,  -55,  -47,  -53,  -27],
        /* WideTwo   */ &[ -24,  -33,  -21,  -32,    1,   12],
        /* Three     */ &[ -39,  -38,  -23,  -34,    0,   20,    8],
        /* OpenThree */ &[   0,   -9,   30,   25,   64,   82,   63,   55],
        /* WideThree */ &[  23,   15,   87,   74,  105,  110,  101,   28,   21],
        /* Four      */ &[   7,    2,   66,   66,   76,   76,   63,   99,   69,  -30],
        /* OpenFour  */ &[  49,    6,   93,  111,  147,  132,   97,   71,   -7,  -43,  -25],
    ],
    threats: [0, 65, 11, 66, 133, 176],
};

/// A move's promise for being close to the last move, and to the move before that. Each table is
/// indexed by the rows and columns between the two moves, the larger number first.
#[rustfmt::skip]
pub const CLOSENESS: [[&[i8]; 5]; 2] = [
    [
        &[  0],
        &[ 71,  70],
        &[ 49,  56,  48],
        &[ 36,  52,  52,  24],
        &[ 62,  42,  40,  31,  68],
    ],
    [
        &[  0],
        &[ 57,  67],
        &[ 53,  71,  24],
        &[  5,  55,  40,  -4],
        &[ 13,  10,  27,  11,  -3],
    ],
];
