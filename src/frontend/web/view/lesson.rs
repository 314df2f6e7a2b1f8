//! A game tree with its searches, step by step.

use serde::Serialize;
use utoipa::ToSchema;

use super::{BoardView, NOTATION};
use crate::engine::Budget;
use crate::engine::textbook::{
    Algorithm, Event, Exercise, GameTree, Side, Step, Style, Tip, Tree, Typed, Visit, search, steps,
};
use crate::frontend::web::voice::Voice;
use crate::i18n::Phrase;
use crate::picture::{Grid, Scale};
use crate::rules::{AnyPosition, Move, Position};

/// The most nodes in the lowest level that is shown of a game's tree.
const MAX_WIDTH: usize = 120;

#[derive(Serialize, ToSchema)]
#[schema(as = Lesson)]
pub struct LessonView {
    /// The nodes that are shown, each after its parent. The first is the root.
    nodes: Vec<TreeNode>,
    /// In a game, a sentence on who Max is and what the values mean.
    scale: Option<String>,
    /// The number of nodes in the whole tree, all of which minimax visits.
    size: u64,
    /// The steps of minimax. There are none if the tree has a leaf without a value.
    minimax: Vec<SearchStep>,
    alpha_beta: Vec<SearchStep>,
}

#[derive(Serialize, ToSchema)]
struct TreeNode {
    /// The index of its parent.
    parent: Option<usize>,
    is_max: bool,
    /// What a typed leaf says.
    label: Option<String>,
    /// In a game, its position.
    position: Option<BoardView>,
}

#[derive(Serialize, ToSchema)]
struct SearchStep {
    /// The index of the node at which it happens.
    node: usize,
    event: SearchEvent,
    /// The node's value or its best so far, after `≤` or `≥` if that is only a bound.
    value: Option<String>,
    /// Alpha and beta after this step.
    window: Option<String>,
    /// The number of nodes visited so far.
    visited: u64,
    /// The number of nodes that cut-offs have saved so far.
    saved: u64,
    /// What happens, in the reader's language.
    text: String,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "lowercase")]
enum SearchEvent {
    Enter,
    Read,
    Compare,
    Cut,
    Return,
}

impl LessonView {
    /// Returns `None` if alpha-beta must read a leaf that has no value.
    pub fn of_typed(exercise: &Exercise, voice: Voice<'_>) -> Option<Self> {
        let run = |algorithm| search(&mut &*exercise, &Vec::new(), algorithm, usize::MAX).ok();
        let paths = paths(|path: &[usize]| (&exercise).branches(&path.to_vec()), usize::MAX);
        let describe = |path: &[usize]| match exercise.tree.at(path) {
            &Typed::Tip(Tip::Number(number)) => {
                (Some(Tip::Number(number).to_string().replace('-', "−")), None)
            }
            Typed::Tip(name) => (Some(name.to_string()), None),
            Typed::Inner(_) => (None, None),
        };
        let narrator =
            Narrator { paths: &paths, root: exercise.side, scale: Scale::Typed(exercise), voice };
        Some(narrator.lesson(describe, run(Algorithm::Minimax), &run(Algorithm::AlphaBeta)?))
    }

    /// The searches of a position, as they have come from [`search_game`].
    pub fn of_game(position: &AnyPosition, searched: Searched, voice: Voice<'_>) -> Self {
        let describe = |path: &[Move]| {
            let grid =
                Grid::new(&position.clone().after_all(path), path.last().copied(), false, NOTATION);
            (None, Some(BoardView::from(&grid).read_only()))
        };
        let narrator = Narrator {
            paths: &searched.paths,
            root: Side::Max,
            scale: Scale::Game { doubt: 0 },
            voice,
        };
        let scale = voice.say(&Phrase::new("web-lesson-scale").text("mark", position.to_move()));
        Self {
            scale: Some(scale),
            ..narrator.lesson(describe, Some(searched.minimax), &searched.alpha_beta)
        }
    }
}

/// Both searches of a position, as far down as they are shown.
pub struct Searched {
    paths: Vec<Vec<Move>>,
    minimax: Visit<Move>,
    alpha_beta: Visit<Move>,
}

/// Searches a position to the end of its game. Returns `None` if the budget runs out.
pub fn search_game(position: &AnyPosition, budget: &mut Budget) -> Option<Searched> {
    let paths = paths(|path| position.clone().after_all(path).legal_moves().collect(), MAX_WIDTH);
    let levels = paths.last().map_or(0, Vec::len);
    let mut run = |algorithm| {
        let (mut tree, root) = GameTree::new(position, Style::default(), budget);
        search(&mut tree, &root, algorithm, levels).ok()
    };
    Some(Searched {
        minimax: run(Algorithm::Minimax)?,
        alpha_beta: run(Algorithm::AlphaBeta)?,
        paths,
    })
}

/// The way to each node, level by level, for as long as a level has no more than `most`.
fn paths<Branch: Copy>(
    branches: impl Fn(&[Branch]) -> Vec<Branch>,
    most: usize,
) -> Vec<Vec<Branch>> {
    let (mut all, mut level) = (Vec::new(), vec![Vec::new()]);
    while (1..=most).contains(&level.len()) {
        let below = |path: &Vec<Branch>| {
            Vec::from_iter(branches(path).into_iter().map(|it| [&path[..], &[it]].concat()))
        };
        let next = level.iter().flat_map(below).collect();
        all.append(&mut level);
        level = next;
    }
    all
}

/// Puts searches into words.
struct Narrator<'a, Branch> {
    paths: &'a [Vec<Branch>],
    root: Side,
    scale: Scale<'a>,
    voice: Voice<'a>,
}

impl<Branch: Copy + PartialEq> Narrator<'_, Branch> {
    fn lesson(
        &self,
        describe: impl Fn(&[Branch]) -> (Option<String>, Option<BoardView>),
        minimax: Option<Visit<Branch>>,
        alpha_beta: &Visit<Branch>,
    ) -> LessonView {
        let node = |path: &Vec<Branch>| {
            let (label, position) = describe(path);
            let parent = path.split_last().map(|(_, above)| self.index(above));
            TreeNode { parent, is_max: self.root.below(path.len()) == Side::Max, label, position }
        };
        let tell = |visit, prunes| {
            let mut saved = 0;
            let step = |it: &Step<'_, Branch>| {
                saved += self.saved_by(it, minimax.as_ref());
                self.step(it, prunes, saved)
            };
            steps(visit, self.root).iter().map(step).collect()
        };
        LessonView {
            nodes: self.paths.iter().map(node).collect(),
            scale: None,
            size: self.size(&[], minimax.as_ref()),
            minimax: minimax.as_ref().map(|it| tell(it, false)).unwrap_or_default(),
            alpha_beta: tell(alpha_beta, true),
        }
    }

    fn step(
        &self,
        Step { path, visit, event, window, nodes }: &Step<'_, Branch>,
        prunes: bool,
        saved: u64,
    ) -> SearchStep {
        let label = Some(self.scale.label(visit));
        let (event, key, value) = match *event {
            Event::Enter => (SearchEvent::Enter, "web-step-enter", None),
            Event::Read if visit.is_folded() => (SearchEvent::Read, "web-step-folded", label),
            Event::Read => (SearchEvent::Read, "web-step-read", label),
            Event::Compare(best) => {
                (SearchEvent::Compare, "web-step-compare", Some(self.scale.number(best)))
            }
            Event::Cut => (SearchEvent::Cut, "web-step-cut", None),
            Event::Return => (SearchEvent::Return, "web-step-return", label),
        };
        let [alpha, beta] = [window.alpha, window.beta].map(|it| self.scale.end(it));
        let text = Phrase::new(key)
            .text("side", if self.root.below(path.len()) == Side::Max { "Max" } else { "Min" })
            .text("value", value.as_deref().unwrap_or_default())
            .text("count", visit.nodes)
            .text("alpha", &alpha)
            .text("beta", &beta);
        let window = prunes.then(|| format!("α={alpha} β={beta}"));
        SearchStep {
            node: self.index(path),
            event,
            value,
            window,
            visited: *nodes,
            saved,
            text: self.voice.say(&text),
        }
    }

    /// The number of nodes that a step leaves unvisited.
    fn saved_by(
        &self,
        Step { path, visit, event, .. }: &Step<'_, Branch>,
        minimax: Option<&Visit<Branch>>,
    ) -> u64 {
        match event {
            Event::Read => self.size(path, minimax) - visit.nodes,
            Event::Cut => visit
                .pruned
                .iter()
                .map(|&it| self.size(&[&path[..], &[it]].concat(), minimax))
                .sum(),
            Event::Enter | Event::Compare(_) | Event::Return => 0,
        }
    }

    /// The number of nodes from the end of `path` down. A tree that minimax cannot search is shown whole.
    fn size(&self, path: &[Branch], minimax: Option<&Visit<Branch>>) -> u64 {
        let mut found = minimax;
        for branch in path {
            found = found
                .and_then(|it| it.children.iter().find(|(own, _)| own == branch))
                .map(|(_, child)| child);
        }
        found.map_or_else(
            || self.paths.iter().filter(|it| it.starts_with(path)).count() as u64,
            |it| it.nodes,
        )
    }

    fn index(&self, path: &[Branch]) -> usize {
        self.paths.iter().position(|it| it == path).unwrap_or_default()
    }
}
