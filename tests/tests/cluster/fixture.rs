//! A database that an earlier version wrote. `format-1.sql` is `format-1.db` after `parlor-server
//! copy`, dumped with `pg_dump --no-owner --schema parlor`.

use parlor_tests::stored::{KEEP_ALL, assert_plays_on, fixture};
use parlor_tests::{Cluster, Server};

#[tokio::test]
async fn a_database_of_format_1_opens_whole_and_play_goes_on() {
    let Some(Cluster { postgres, .. }) = Cluster::start().await else {
        return;
    };
    postgres.load(&fixture("format-1.sql")).await;
    assert_plays_on(
        &Server::start_on(&postgres.url(), &KEEP_ALL).await,
        "format-1.json",
    )
    .await;
}
