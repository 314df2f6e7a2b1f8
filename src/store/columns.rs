//! The small parts of a game that are each kept as words in one column. The default of each is
//! null, which is what earlier formats have.

use std::time::Duration;

use crate::model::game::{
    Clock, Fixture, Leg, Offer, Offers, Proposal, Series, Stage, Starter, TimeControl, TournamentId,
};
use crate::rules::{Mark, Swap2};

pub trait Column: Default + PartialEq + Sized {
    fn write(&self) -> String;

    /// Returns `None` if the words are damaged.
    fn read(words: &[&str]) -> Option<Self>;

    fn encode(&self) -> Option<String> {
        (*self != Self::default()).then(|| self.write())
    }

    fn decode(text: Option<&str>) -> Option<Self> {
        text.map_or(Some(Self::default()), |text| Self::read(&text.split(' ').collect::<Vec<_>>()))
    }
}

impl Column for Option<Clock> {
    fn write(&self) -> String {
        let Some(Clock { control, left: [x, o] }) = self else { return String::new() };
        let control = match control {
            TimeControl::Untimed => "untimed".into(),
            TimeControl::PerMove(time) => format!("move {}", time.as_millis()),
            TimeControl::Bank { initial, increment } => {
                format!("bank {} {}", initial.as_millis(), increment.as_millis())
            }
        };
        format!("{control} {} {}", x.as_millis(), o.as_millis())
    }

    fn read(words: &[&str]) -> Option<Self> {
        let time = |millis: &str| millis.parse().ok().map(Duration::from_millis);
        let [control @ .., x, o] = words else { return None };
        let control = match *control {
            ["untimed"] => TimeControl::Untimed,
            ["move", millis] => TimeControl::PerMove(time(millis)?),
            ["bank", initial, increment] => {
                TimeControl::Bank { initial: time(initial)?, increment: time(increment)? }
            }
            _ => return None,
        };
        Some(Some(Clock { control, left: [time(x)?, time(o)?] }))
    }
}

impl Column for Offers {
    fn write(&self) -> String {
        let [x, o] = self.untaken;
        match self.open {
            None => format!("{x} {o}"),
            Some(Offer { proposal: Proposal::Undo, by }) => format!("{x} {o} undo {}", by.name()),
            Some(Offer { proposal: Proposal::Draw, by }) => format!("{x} {o} draw {}", by.name()),
        }
    }

    fn read(words: &[&str]) -> Option<Self> {
        let [x, o, open @ ..] = words else { return None };
        let open = match *open {
            [] => None,
            ["undo", by] => Some(Offer { proposal: Proposal::Undo, by: Mark::named(by)? }),
            ["draw", by] => Some(Offer { proposal: Proposal::Draw, by: Mark::named(by)? }),
            _ => return None,
        };
        Some(Self { open, untaken: [x.parse().ok()?, o.parse().ok()?] })
    }
}

impl Column for Series {
    fn write(&self) -> String {
        let Self { wins: [x, o], draws } = self;
        format!("{x} {o} {draws}")
    }

    fn read(words: &[&str]) -> Option<Self> {
        let [x, o, draws] = words else { return None };
        Some(Self { wins: [x.parse().ok()?, o.parse().ok()?], draws: draws.parse().ok()? })
    }
}

impl Column for Starter {
    fn write(&self) -> String {
        match self {
            Self::Challenger => "challenger".into(),
            Self::Opponent => "opponent".into(),
            Self::Random => "random".into(),
        }
    }

    fn read(words: &[&str]) -> Option<Self> {
        match words {
            ["opponent"] => Some(Self::Opponent),
            ["random"] => Some(Self::Random),
            _ => None,
        }
    }
}

impl Column for Option<Swap2> {
    fn write(&self) -> String {
        match self {
            None => String::new(),
            Some(Swap2::Open) => "open".into(),
            Some(Swap2::Extended) => "extended".into(),
            Some(Swap2::Settled { stones, swapped: false }) => format!("{stones} kept"),
            Some(Swap2::Settled { stones, swapped: true }) => format!("{stones} swapped"),
        }
    }

    fn read(words: &[&str]) -> Option<Self> {
        Some(Some(match *words {
            ["open"] => Swap2::Open,
            ["extended"] => Swap2::Extended,
            [stones, seats @ ("kept" | "swapped")] => {
                Swap2::Settled { stones: stones.parse().ok()?, swapped: seats == "swapped" }
            }
            _ => return None,
        }))
    }
}

impl Column for Option<Fixture> {
    fn write(&self) -> String {
        let Some(Fixture { tournament, stage, leg }) = self else { return String::new() };
        let stage = match stage {
            Stage::Round { number, of } => format!("{number} {of}"),
            Stage::SemiFinal => "semi-final".into(),
            Stage::Final => "final".into(),
        };
        format!("{tournament} {} {stage}", leg.key())
    }

    fn read(words: &[&str]) -> Option<Self> {
        let [tournament, leg, stage @ ..] = words else { return None };
        let stage = match *stage {
            [number, of] => Stage::Round { number: number.parse().ok()?, of: of.parse().ok()? },
            ["semi-final"] => Stage::SemiFinal,
            ["final"] => Stage::Final,
            _ => return None,
        };
        let leg = Leg::ALL.into_iter().find(|it| it.key() == *leg)?;
        Some(Some(Fixture { tournament: TournamentId(tournament.parse().ok()?), stage, leg }))
    }
}

/// An enum that a column keeps as one word.
pub trait Keyed: Copy + 'static {
    const ALL: &[Self];

    fn key(self) -> &'static str;

    fn from_key(key: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|it| it.key() == key)
    }
}
