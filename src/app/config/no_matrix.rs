//! What a build without the feature `matrix` makes of a Matrix account.

use std::path::PathBuf;

use super::reader::Reader;

const ACCOUNT: [&str; 6] = [
    "MATRIX_HOMESERVER",
    "MATRIX_USER",
    "MATRIX_PASSWORD",
    "MATRIX_PASSWORD_FILE",
    "MATRIX_ACCESS_TOKEN",
    "MATRIX_ACCESS_TOKEN_FILE",
];

#[derive(Debug)]
pub enum Account {}

pub fn read(reader: &mut Reader, _data_dir: PathBuf) -> Option<Account> {
    reader.variables.take("MATRIX_INVITERS");
    let set = ACCOUNT.map(|name| reader.variables.take(name).map(|_| name));
    let name = set.into_iter().flatten().next()?;
    reader.report(format!(
        "{name} is set, but this build has no Matrix. Build it with `cargo build --release \
         --features matrix`, or use the Docker image."
    ));
    None
}

#[cfg(test)]
mod tests {
    use super::super::tests::read;

    #[test]
    fn an_account_is_one_problem_that_says_how_to_get_matrix() {
        let config = read("MATRIX_HOMESERVER=a.org\nMATRIX_USER=ttt\nMATRIX_PASSWORD=p");
        assert!(matches!(&config.problems[..], [only] if only.text.contains("--features matrix")));
        assert!(config.unknown.is_empty());
    }
}
