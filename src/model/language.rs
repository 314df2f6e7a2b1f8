//! The languages that the bot speaks. A new one needs its folder in `locales/` and a row here.

use std::fmt;

/// Builds the list of languages: each one's tag, its name for itself, and its messages.
macro_rules! languages {
    ($($tag:literal $name:literal,)+) => {
        &[$(($tag, $name, include_str!(concat!("../../locales/", $tag, "/ttt.ftl")))),+]
    };
}

/// Every language that the bot speaks. English comes first, which makes it the default.
static LANGUAGES: &[(&str, &str, &str)] = languages![
    "en" "English",
    "ar" "العربية",
    "de" "Deutsch",
    "el" "Ελληνικά",
    "es" "Español",
    "fr" "Français",
    "id" "Bahasa Indonesia",
    "it" "Italiano",
    "ja" "日本語",
    "ko" "한국어",
    "nl" "Nederlands",
    "pl" "Polski",
    "pt-BR" "Português do Brasil",
    "ru" "Русский",
    "tr" "Türkçe",
    "uk" "Українська",
    "vi" "Tiếng Việt",
    "zh-CN" "简体中文",
    "zh-TW" "繁體中文",
];

/// One of the bot's languages. The default is English.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Language(u8);

impl Language {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..).map(Self).take(LANGUAGES.len())
    }

    /// The language for a locale such as `pt-BR`, `es-419` or `zh_TW.UTF-8`.
    pub fn of_locale(locale: &str) -> Option<Self> {
        let locale = locale.to_ascii_lowercase();
        let parts: Vec<&str> = locale.split(['.', '@']).next()?.split(['-', '_']).collect();
        let has = |any: &[&str]| parts.iter().any(|part| any.contains(part));
        let wanted = match *parts.first()? {
            "zh" if has(&["hant", "tw", "hk", "mo"]) && !has(&["hans"]) => "zh-TW".into(),
            "zh" => "zh-CN".into(),
            _ => parts.join("-"),
        };
        let exact = Self::all().find(|known| known.tag().eq_ignore_ascii_case(&wanted));
        exact.or_else(|| Self::all().find(|known| known.tag().split('-').next() == Some(parts[0])))
    }

    pub fn of_system() -> Self {
        sys_locale::get_locales().find_map(|locale| Self::of_locale(&locale)).unwrap_or_default()
    }

    /// The language tag, which admins type and the store keeps.
    pub fn tag(self) -> &'static str {
        LANGUAGES[self.index()].0
    }

    pub fn own_name(self) -> &'static str {
        LANGUAGES[self.index()].1
    }

    /// The language's built-in messages, as Fluent text.
    pub fn messages(self) -> &'static str {
        LANGUAGES[self.index()].2
    }

    pub fn is_right_to_left(self) -> bool {
        ["ar", "fa", "he", "ur"].contains(&self.tag())
    }

    /// The language's place in [`Self::all`].
    pub fn index(self) -> usize {
        self.0.into()
    }
}

impl fmt::Debug for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.tag())
    }
}
