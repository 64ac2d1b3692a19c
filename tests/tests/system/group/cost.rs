//! What a person costs does not grow with the group. This counts bytes, and times nothing.

use parlor_tests::Server;

use super::{group_of, nim, resign};

/// For each person through one paired round: the bytes that they are sent, and that the group logs.
async fn bytes_each(count: usize) -> [usize; 2] {
    let server = Server::start_with(&["--no-rate-limits"]).await;
    let names = Vec::from_iter((0..count).map(|number| format!("Pupil {number:03}")));
    let names = Vec::from_iter(names.iter().map(String::as_str));
    let (mut host, mut class) = group_of(&server, &names).await;
    host.start_round(nim(), "swiss").await;
    for pupil in &mut class {
        pupil.catch_up().await;
        if pupil.you["seat"]["result"].is_null() {
            resign(&server, pupil).await;
        }
    }
    let mut sent = 0;
    for pupil in &mut class {
        pupil.catch_up().await;
        // Presence goes by the clock, and is smaller in a crowd.
        let frames = pupil.frames.iter();
        let counted = frames.filter(|frame| !frame.contains(r#""type":"presence""#));
        sent += counted.map(String::len).sum::<usize>();
    }
    let logged = server.stored_lines(host.room.as_str().unwrap()).concat();
    [sent / count, logged.len() / count]
}

#[tokio::test]
async fn two_hundred_people_are_each_sent_and_store_no_more_than_twenty() {
    let (few, many) = (bytes_each(20).await, bytes_each(200).await);
    println!("bytes sent and logged for each: {few:?} of 20, {many:?} of 200");
    for (few, many) in few.into_iter().zip(many) {
        assert!(few > 500 && many * 100 <= few * 102, "{few} and {many}");
    }
}
