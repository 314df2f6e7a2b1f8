//! The check of a Fluent text against the English keys and arguments.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, Resource};
use fluent_syntax::parser::parse;

use crate::model::Language;

/// Each message's key, with the names of its arguments.
pub(super) type Messages<'a> = BTreeMap<&'a str, BTreeSet<&'a str>>;

/// One sentence for each part of `text` that cannot be used.
pub fn proofread(text: &str) -> Vec<String> {
    let (found, mut problems) = read(text);
    let (english, _) = read(Language::default().messages());
    for (key, arguments) in found {
        match english.get(key) {
            None => problems.push(format!("there is no message {key}")),
            Some(known) => problems.extend(
                arguments.difference(known).map(|name| format!("{key} has no argument ${name}")),
            ),
        }
    }
    problems
}

/// Parses a text into its messages, and a sentence for each place at which it does not parse.
pub fn read(text: &str) -> (Messages<'_>, Vec<String>) {
    let (Resource { body }, errors) =
        parse(text).map_or_else(|failed| failed, |all| (all, Vec::new()));
    let messages = body.into_iter().filter_map(|entry| {
        let Entry::Message(message) = entry else { return None };
        let mut arguments = BTreeSet::new();
        message.value.iter().for_each(|pattern| in_pattern(pattern, &mut arguments));
        Some((message.id.name, arguments))
    });
    let problems = errors.into_iter().map(|error| {
        let entry = error.slice.unwrap_or(error.pos).start;
        let line = 1 + text.bytes().take(entry).filter(|&byte| byte == b'\n').count();
        format!("line {line} is not Fluent: {}", error.kind)
    });
    (messages.collect(), problems.collect())
}

fn in_pattern<'a>(pattern: &Pattern<&'a str>, arguments: &mut BTreeSet<&'a str>) {
    for element in &pattern.elements {
        if let PatternElement::Placeable { expression } = element {
            in_expression(expression, arguments);
        }
    }
}

fn in_expression<'a>(expression: &Expression<&'a str>, arguments: &mut BTreeSet<&'a str>) {
    let inline = match expression {
        Expression::Inline(inline) => inline,
        Expression::Select { selector, variants } => {
            variants.iter().for_each(|variant| in_pattern(&variant.value, arguments));
            selector
        }
    };
    match inline {
        InlineExpression::VariableReference { id } => drop(arguments.insert(id.name)),
        InlineExpression::Placeable { expression } => in_expression(expression, arguments),
        _ => {}
    }
}
