//! One of the two learned engines, with weights and parameters that may differ from the bot's.

use std::collections::BTreeMap;
use std::fs;
use std::sync::Arc;

use anyhow::{Context, Result, bail, ensure};
use bot::engine::{Analysis, Budget, TranspositionTable, lines, ultimate};
use bot::rules::{AnyPosition, Move, Position, Variant};

/// The parameters of a search, by name.
pub type Named = BTreeMap<String, i32>;

/// A network and the parameters of its search.
#[derive(Clone)]
pub enum Setup {
    Lines(Arc<lines::Network>, lines::Parameters),
    Ultimate(Arc<ultimate::Network>, ultimate::Parameters),
}

/// A running engine, which keeps its table from one search to the next.
pub enum Engine<'a> {
    Lines(lines::Engine<'a>),
    Ultimate(ultimate::Engine<'a>),
}

impl Setup {
    /// The bot's engine for `variant`, with the weights of `file` if that is given.
    pub fn new(variant: Variant, file: Option<&[u8]>) -> Result<Self> {
        const MISFIT: &str = "these weights are not for this variant";
        match variant.initial_position() {
            AnyPosition::KInARow(position) => {
                let format = lines::Format::of(position.shape());
                let file = file.unwrap_or(format.built_in_file());
                ensure!(file.len() == format.bytes(), MISFIT);
                Ok(Self::Lines(lines::Network::read(file, format).into(), Default::default()))
            }
            AnyPosition::Ultimate(_) => {
                let file = file.map_or(Ok(ultimate::Network::FILE), TryInto::try_into);
                let network = ultimate::Network::read(file.context(MISFIT)?);
                Ok(Self::Ultimate(network.into(), Default::default()))
            }
            AnyPosition::Classic(_) | AnyPosition::Vanishing(_) | AnyPosition::ConnectFour(_) => {
                bail!("{variant} is solved, and has no weights or parameters")
            }
        }
    }

    /// The bot's engine with changes such as `weights=FILE,defence_cost=12`.
    pub fn changed(variant: Variant, changes: &str) -> Result<Self> {
        let mut file = None;
        let mut parameters = Named::new();
        for change in changes.split_terminator(',') {
            match change.split_once('=').with_context(|| format!("{change:?} is not NAME=VALUE"))? {
                ("weights", path) => {
                    file = Some(fs::read(path).with_context(|| format!("cannot read {path}"))?);
                }
                (name, value) => {
                    let value =
                        value.parse().with_context(|| format!("{name} takes an integer"))?;
                    parameters.insert(name.to_owned(), value);
                }
            }
        }
        Self::new(variant, file.as_deref())?.with_parameters(parameters)
    }

    pub fn parameters(&self) -> Result<Named> {
        let json = match self {
            Self::Lines(_, parameters) => serde_json::to_value(parameters)?,
            Self::Ultimate(_, parameters) => serde_json::to_value(parameters)?,
        };
        Ok(serde_json::from_value(json)?)
    }

    pub fn with_parameters(&self, changes: Named) -> Result<Self> {
        let mut parameters = self.parameters()?;
        for (name, value) in changes {
            let known = parameters.get_mut(&name);
            *known.with_context(|| format!("there is no parameter {name}"))? = value;
        }
        let json = serde_json::to_value(parameters)?;
        Ok(match self {
            Self::Lines(network, _) => Self::Lines(network.clone(), serde_json::from_value(json)?),
            Self::Ultimate(network, _) => {
                Self::Ultimate(network.clone(), serde_json::from_value(json)?)
            }
        })
    }

    pub fn engine(&self) -> Engine<'_> {
        match self {
            Self::Lines(network, parameters) => Engine::Lines(lines::Engine::new(
                network,
                *parameters,
                TranspositionTable::default(),
            )),
            Self::Ultimate(network, parameters) => {
                Engine::Ultimate(ultimate::Engine::new(network, *parameters))
            }
        }
    }
}

impl Engine<'_> {
    /// Searches a position, among `only` if that is given. It finds no move in a position of
    /// another game.
    pub fn analyze(
        &mut self,
        position: &AnyPosition,
        only: Option<&[Move]>,
        budget: &mut Budget,
    ) -> Analysis {
        match (self, position) {
            (Self::Lines(engine), AnyPosition::KInARow(position)) => {
                engine.analyze(position, only, budget)
            }
            (Self::Ultimate(engine), AnyPosition::Ultimate(position)) => {
                let legal: Vec<Move> = position.legal_moves().collect();
                engine.analyze_among(position, only.unwrap_or(&legal), None, budget)
            }
            _ => Analysis::default(),
        }
    }
}
