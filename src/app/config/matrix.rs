//! The Matrix account, whose variables make sense only together.

use std::path::PathBuf;

use url::Url;

use super::reader::Reader;
use super::values::Parsed;
pub use crate::frontend::matrix::Account;
use crate::frontend::matrix::{Credential, Inviters, Secret};

/// Reads the account. The result is `None` without an account, and after any problem with one.
pub fn read(reader: &mut Reader, data_dir: PathBuf) -> Option<Account> {
    let earlier_problems = reader.problems.len();
    let homeserver = reader.value("MATRIX_HOMESERVER", homeserver);
    let user = reader.value("MATRIX_USER", user);
    let password = reader.secret("MATRIX_PASSWORD", |text| Ok(Secret::new(text)));
    let token = reader.secret("MATRIX_ACCESS_TOKEN", token);
    let inviters = reader.value("MATRIX_INVITERS", inviters).flatten();
    if reader.problems.len() > earlier_problems {
        return None;
    }
    let problem = match (homeserver, user, password, token) {
        (None, None, None, None) => return None,
        (None, ..) => "MATRIX_HOMESERVER is not set. Give the address of the bot's homeserver.",
        (_, None, ..) => "MATRIX_USER is not set. Give the bot's id, such as @ttt:example.org.",
        (.., None, None) => "MATRIX_PASSWORD is not set. Set it, or MATRIX_ACCESS_TOKEN.",
        (.., Some(_), Some(_)) => {
            "MATRIX_PASSWORD and MATRIX_ACCESS_TOKEN are both set. Keep one of them."
        }
        (Some(homeserver), Some(user), password, token) => {
            let credential = password.map(Credential::Password).or(token.map(Credential::Token))?;
            return Some(Account { homeserver, user, credential, inviters, data_dir });
        }
    };
    reader.report(problem);
    None
}

fn homeserver(text: &str) -> Parsed<String> {
    let full = if text.contains("://") { text.into() } else { format!("https://{text}") };
    let usable = |url: &Url| {
        matches!(url.scheme(), "http" | "https")
            && !text.contains('@')
            && url.query().or(url.fragment()).is_none()
    };
    let url = Url::parse(&full).ok().filter(usable);
    let url = url.ok_or("must be an address such as https://matrix.example.org.")?;
    let base = url.as_str().split("/_matrix").next().unwrap_or_default();
    Ok(base.trim_end_matches('/').into())
}

fn user(text: &str) -> Parsed<String> {
    let forgot_sigil = text.contains(':') && !text.starts_with('@');
    let user = if forgot_sigil { format!("@{text}") } else { text.into() };
    Account::is_valid_user(&user)
        .then_some(user)
        .ok_or("must be a user id, such as @ttt:example.org.")
}

fn token(text: &str) -> Parsed<Secret> {
    let token = text.strip_prefix("Bearer ").unwrap_or(text);
    let is_whole = token.chars().all(|c| c.is_ascii_graphic());
    is_whole
        .then(|| Secret::new(token))
        .ok_or("has a space or a stray character in it. Copy it again.")
}

fn inviters(text: &str) -> Parsed<Option<Inviters>> {
    if text == "*" || text.eq_ignore_ascii_case("anyone") {
        return Ok(None);
    }
    Inviters::parse(text)
        .map(Some)
        .ok_or("must list user ids and homeservers, such as @ann:example.org, example.com.")
}

#[cfg(test)]
mod tests {
    use super::super::tests::read;
    use super::*;

    const ACCOUNT: &str = "MATRIX_HOMESERVER=a.org\nMATRIX_USER=ttt\nMATRIX_PASSWORD=hunter2\n";

    #[test]
    fn an_account_is_read_as_people_write_it() {
        let account = |line: &str| read(format!("{ACCOUNT}{line}")).matrix.unwrap();
        for address in ["A.org", "https://a.org/", "https://a.org:443/_matrix/client/v3"] {
            assert_eq!(
                account(&format!("MATRIX_HOMESERVER={address}")).homeserver,
                "https://a.org"
            );
        }
        assert_eq!(account("MATRIX_USER=ttt:a.org").user, "@ttt:a.org");
        let elsewhere = account("TTT_DATA_DIR=/keys\nDATABASE_URL=postgres://db/ttt");
        assert_eq!(elsewhere.data_dir, PathBuf::from("/keys"));
        assert!(!format!("{elsewhere:?}").contains("hunter2"));
    }

    #[test]
    fn a_bad_or_missing_value_is_one_problem_that_names_its_variable() {
        let bad = [
            "MATRIX_HOMESERVER=https://ttt:hunter2@a.org",
            "MATRIX_HOMESERVER=ftp://a.org",
            "MATRIX_USER=ttt@a.org",
            "MATRIX_ACCESS_TOKEN=hunter2",
            "MATRIX_INVITERS=https://a.org",
            "MATRIX_INVITERS=,",
        ];
        let bad = bad.map(|line| (line, format!("{ACCOUNT}{line}")));
        let missing = ACCOUNT.lines().map(|line| (line, ACCOUNT.replace(line, "")));
        for (line, file) in bad.into_iter().chain(missing) {
            let config = read(file);
            let name = line.split('=').next().unwrap();
            let [problem] = &config.problems[..] else { panic!("{line}: {:?}", config.problems) };
            assert!(config.matrix.is_none() && problem.text.contains(name), "{line}");
            assert!(!problem.text.contains("hunter2"));
        }
    }
}
