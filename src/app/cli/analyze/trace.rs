//! A search as an indented tree, one line for each visit.

use crate::engine::textbook::{Algorithm, Side, Source, Visit, Window};
use crate::picture::Scale;

pub struct Trace<'a, Branch> {
    pub scale: Scale<'a>,
    pub algorithm: Algorithm,
    /// The side that chooses at the root.
    pub root: Side,
    /// The function that names the node at the end of a path from the root.
    pub name: &'a dyn Fn(&[Branch]) -> String,
}

impl<Branch: Copy> Trace<'_, Branch> {
    pub fn of(&self, root: &Visit<Branch>) -> String {
        let mut text = format!("{}\n", self.describe(root, 0));
        self.below(root, &[], "", &mut text);
        text
    }

    fn below(&self, visit: &Visit<Branch>, path: &[Branch], indent: &str, text: &mut String) {
        let to = |branch: Branch| [path, &[branch]].concat();
        for (number, (branch, child)) in (1..).zip(&visit.children) {
            let is_last = number == visit.children.len() && visit.cut.is_none();
            let (joint, rail) = if is_last { ("└─", "   ") } else { ("├─", "│  ") };
            let path = to(*branch);
            let name = (self.name)(&path);
            let about = self.describe(child, path.len());
            text.push_str(&format!("{indent}{joint} {name}  {about}\n"));
            self.below(child, &path, &format!("{indent}{rail}"), text);
        }
        if let Some(Window { alpha, beta }) = visit.cut {
            let pruned: Vec<_> = visit.pruned.iter().map(|&it| (self.name)(&to(it))).collect();
            let alpha = self.scale.end(alpha);
            let beta = self.scale.end(beta);
            let pruned = pruned.join(", ");
            text.push_str(&format!(
                "{indent}└─ cut-off, as α={alpha} ≥ β={beta}; pruned: {pruned}\n"
            ));
        }
    }

    fn describe(&self, visit: &Visit<Branch>, level: usize) -> String {
        let value = self.scale.label(visit);
        let side = if self.root.below(level) == Side::Max { "Max" } else { "Min" };
        let window = match self.algorithm {
            Algorithm::Minimax => String::new(),
            _ => format!(
                " α={} β={}",
                self.scale.end(visit.window.alpha),
                self.scale.end(visit.window.beta)
            ),
        };
        match visit.source {
            Some(Source::Table) => format!("{side}{window} → {value} (from the table)"),
            Some(_) => format!("→ {value}"),
            None if visit.is_folded() => {
                format!("{side}{window} → {value} ({} positions)", visit.nodes)
            }
            None => format!("{side}{window} → {value}"),
        }
    }
}
