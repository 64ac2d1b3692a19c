//! A database that a release wrote. Each `.sql` fixture is its `.db` after `parlor-server copy`,
//! dumped with `pg_dump --no-owner --schema parlor`.

use parlor_tests::stored::{KEEP_ALL, assert_plays_on, fixture};
use parlor_tests::{Cluster, Server};

async fn assert_opens_whole(format: &str) {
    let Some(Cluster { postgres, .. }) = Cluster::start().await else {
        return;
    };
    postgres.load(&fixture(&format!("{format}.sql"))).await;
    let flags = [&KEEP_ALL[..], &["--no-rate-limits"]].concat();
    let server = Server::start_on(&postgres.url(), &flags).await;
    assert_plays_on(&server, &format!("{format}.json")).await;
}

#[tokio::test]
async fn a_database_of_format_1_opens_whole_and_play_goes_on() {
    assert_opens_whole("format-1").await;
}

#[tokio::test]
async fn a_database_of_format_2_opens_whole_and_play_goes_on() {
    assert_opens_whole("format-2").await;
}
