//! Runs a test on SQLite and on PostgreSQL.

use super::Location;
use crate::support::database::Database;

/// A new database on the server at `TEST_POSTGRES_URL`.
pub async fn postgres() -> Location {
    Location::Postgres(Database::postgres().await.url)
}

/// Makes two tests of each `async fn(Location)`.
macro_rules! on_both {
    ($($test:ident),+ $(,)?) => {$(
        mod $test {
            #[tokio::test]
            async fn sqlite() {
                let folder = tempfile::tempdir().unwrap();
                super::$test($crate::store::Location::Folder(folder.path().into())).await;
            }

            #[tokio::test]
            #[ignore = "needs PostgreSQL at TEST_POSTGRES_URL"]
            async fn postgres() {
                super::$test($crate::store::testing::postgres().await).await;
            }
        }
    )+};
}
pub(crate) use on_both;
