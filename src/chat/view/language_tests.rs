//! Tests of every translation against the English.

use std::collections::BTreeSet;

use fluent_syntax::ast::{Entry, Expression, Pattern, PatternElement, VariantKey};
use intl_pluralrules::{PluralRuleType, PluralRules};

use super::tests::Plain;
use super::*;
use crate::chat::command::Controls;
use crate::i18n::proofread::read;
use crate::i18n::{Phrase, Phrasebook};
use crate::model::Language;

/// The plural categories of each select in a message that has any.
fn plural_forms<'a>(pattern: &Pattern<&'a str>) -> Vec<BTreeSet<&'a str>> {
    let mut found = Vec::new();
    for element in &pattern.elements {
        let PatternElement::Placeable { expression: Expression::Select { variants, .. } } = element
        else {
            continue;
        };
        let names = variants.iter().filter_map(|variant| match variant.key {
            VariantKey::Identifier { name } => Some(name),
            VariantKey::NumberLiteral { .. } => None,
        });
        let names: BTreeSet<_> = names.collect();
        let is_plural = ["zero", "one", "two", "few", "many"].iter().any(|it| names.contains(it));
        if is_plural {
            found.push(names);
        }
        found.extend(variants.iter().flat_map(|variant| plural_forms(&variant.value)));
    }
    found
}

fn plurals(language: Language) -> Vec<(&'static str, BTreeSet<&'static str>)> {
    let entries = fluent_syntax::parser::parse(language.messages()).unwrap().body;
    let messages = entries.into_iter().filter_map(|entry| match entry {
        Entry::Message(message) => Some((message.id.name, message.value?)),
        _ => None,
    });
    let with_key = |key, pattern| plural_forms(&pattern).into_iter().map(move |forms| (key, forms));
    messages.flat_map(|(key, pattern)| with_key(key, pattern)).collect()
}

#[test]
fn each_has_the_english_keys_and_arguments() {
    let english = read(Language::default().messages());
    for language in Language::all() {
        let (messages, problems) = read(language.messages());
        let differing: BTreeSet<_> = (messages.keys().chain(english.0.keys()))
            .filter(|key| messages.get(*key) != english.0.get(*key))
            .collect();
        assert!(
            differing.is_empty() && problems.is_empty(),
            "{language:?}: {differing:?} {problems:?}"
        );
    }
    let folders = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/locales")).unwrap();
    assert_eq!(folders.count(), Language::all().count(), "each folder has its row in language.rs");
}

#[test]
fn each_has_its_own_plural_forms() {
    for language in Language::all() {
        let bare: unic_langid::LanguageIdentifier = language.tag()[..2].parse().unwrap();
        let rules = PluralRules::create(bare, PluralRuleType::CARDINAL).unwrap();
        let form = |count: u32| format!("{:?}", rules.select(count).unwrap()).to_lowercase();
        let needed: BTreeSet<String> = (0..300).map(form).chain(["other".into()]).collect();
        let found = plurals(language);
        for (key, forms) in &found {
            assert!(forms.iter().eq(&needed), "{language:?} {key} needs {needed:?}");
        }
        if needed.len() > 1 {
            for (key, _) in &plurals(Language::default()) {
                assert!(found.iter().any(|(it, _)| it == key), "{language:?} {key} needs plurals");
            }
        }
    }
}

#[test]
fn locales_find_their_language() {
    let found = |locale| Language::of_locale(locale).map(Language::tag);
    for (locales, tag) in [
        ("zh zh-CN zh_SG.UTF-8 zh-Hans-HK", "zh-CN"),
        ("zh-TW zh_HK.Big5 zh-Hant", "zh-TW"),
        ("es-419 es-ES es_MX@euro", "es"),
        ("pt pt_PT PT-br", "pt-BR"),
    ] {
        assert!(locales.split(' ').all(|locale| found(locale) == Some(tag)), "{locales}");
    }
    assert_eq!(["", "C", "POSIX", "sv-SE", "e"].map(found), [None; 5]);
}

#[test]
fn right_to_left_text_keeps_a_row_before_its_column() {
    let phrasebook = Phrasebook::default();
    let played = Phrase::new("bot-played").text("cell", "0 2");
    for language in Language::all() {
        let said = phrasebook.words(language).say(&played, &Plain);
        assert_eq!(said.contains("\u{2068}0 2\u{2069}"), language.tag() == "ar", "{said}");
    }
}

#[test]
fn a_rewording_of_the_cell_button_leaves_other_names_alone() {
    use crate::model::Refusal;
    use crate::model::outside_engine::EngineName;

    let rewording = (Language::default(), "button-cell = [{ $cell }]".into());
    let words = Phrasebook::reworded(vec![rewording]).words_for_now(Language::default());
    let which = Refusal::WhichEngine(vec![EngineName::parse("rapfi").unwrap()]);
    let said = words.say(&refusal(&which, Default::default()), &Plain);
    assert!(said.ends_with(": 'rapfi'."), "{said}");
}

#[test]
fn a_suggestions_whole_label_still_names_its_variant() {
    use crate::chat::command::{Argument, Arguments, Command, PLAY};

    let phrasebook = Phrasebook::default();
    let spec = PLAY.find("leaderboard", Controls::Buttons).unwrap();
    for language in Language::all() {
        for (variant, title) in suggestions("").into_iter().chain(suggestions("7x9")) {
            let label = Argument::Text(phrasebook.words(language).say(&title, &Plain));
            let command =
                PLAY.invoke(spec, &Arguments(vec![("variant".into(), label)])).map(|it| it.command);
            assert_eq!(
                command,
                Ok(Command::Leaderboard { variant: Some(variant), page: 1, season: None }),
                "{language:?}"
            );
        }
    }
}

#[test]
fn a_level_without_a_name_shows_its_number() {
    let phrasebook = Phrasebook::default();
    let record = Phrase::new("stats-against-bot").text("variant", "gomoku").text("tally", "");
    for phrase in [Phrase::new("bot"), record] {
        let phrase = phrase.text("level", crate::engine::Level::numbered(5).unwrap());
        for language in Language::all() {
            let said = phrasebook.words(language).say(&phrase, &Plain);
            assert!(said.contains("5/10"), "{said}");
        }
    }
}
