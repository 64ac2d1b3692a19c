//! `kill -9` in the middle of each game, with the client library carrying on by itself.

use futures::future::join_all;
use parlor_client::protocol::{ErrorCode, Role, bingo, go, nim};
use parlor_client::{Client, Options};
use parlor_tests::{Server, Socket, soon};
use serde_json::json;

use crate::bingo::let_intervals_pass;
use crate::go::endings::WALLS;
use crate::{bare, length, now};

/// Runs `play` while the server is killed and started again, so that its requests are cut at any
/// stage.
async fn through_a_crash<T>(server: &mut Server, play: impl Future<Output = T>) -> T {
    let crash = async {
        tokio::task::yield_now().await;
        server.crash_and_restart().await;
    };
    tokio::join!(soon(play), crash).0
}

#[tokio::test]
async fn nim_is_won_with_a_crash_at_every_move() {
    let mut server = Server::start().await;
    let (mut client, mut settings) = (server.client().await, nim::Settings::default());
    (settings.heaps, settings.level) = (Some(vec![3, 4, 5]), nim::Level::Perfect);
    through_a_crash(&mut server, client.create("Aki", settings))
        .await
        .unwrap();
    while let Some(game) = client
        .room()
        .unwrap()
        .nim()
        .filter(|game| game.winner.is_none())
    {
        let (take, number) = (game.position().winning_takes()[0], game.moves.len() + 1);
        let action = nim::Action::Take {
            heap: take.heap,
            count: take.count.into(),
            number,
        };
        through_a_crash(&mut server, client.act(action))
            .await
            .unwrap();
        let room = client.room().unwrap();
        assert!(
            room.nim().unwrap().moves.starts_with(&game.moves)
                && room.nim().unwrap().moves.len() == number + 1
        );
    }
    assert_eq!(
        client.room().unwrap().nim().unwrap().winner,
        Some(nim::Side::Player)
    );
}

#[tokio::test]
async fn go_is_played_and_counted_through_crashes() {
    let mut server = Server::start().await;
    let (mut black, mut white, mut watcher) = (
        server.client().await,
        server.client().await,
        server.client().await,
    );
    let mut settings = go::Settings::default();
    (settings.size, settings.komi, settings.color) = (Some(5), Some(0.5), go::ColorChoice::Black);
    let code = black.create("Aki", settings).await.unwrap().code;
    watcher.watch(code).await.unwrap();
    through_a_crash(&mut server, white.join(code, "Bo"))
        .await
        .unwrap();

    for (index, at) in WALLS.split(' ').enumerate() {
        let (mover, number) = ([&black, &white][index % 2], index + 1);
        let action = at
            .parse()
            .map_or(go::Action::Pass { number }, |at| go::Action::Play {
                at,
                number,
            });
        if index % 5 == 2 {
            through_a_crash(&mut server, mover.act(action)).await
        } else {
            soon(mover.act(action)).await
        }
        .unwrap();
    }
    let dead: Vec<go::Point> = ["A2", "A3"].map(|at| at.parse().unwrap()).into();
    soon(black.act(go::Action::MarkDead {
        at: dead[0],
        dead: true,
    }))
    .await
    .unwrap();
    soon(black.act(go::Action::AcceptScore { dead: dead.clone() }))
        .await
        .unwrap();
    server.crash_and_restart().await;
    let seq = soon(white.act(go::Action::AcceptScore { dead }))
        .await
        .unwrap();

    for (client, color) in [
        (&black, Some(go::Color::Black)),
        (&white, Some(go::Color::White)),
        (&watcher, None),
    ] {
        let room = soon(client.until(|room| room.seq == seq)).await.unwrap();
        assert_eq!(
            (room.color(), &room.view),
            (color, &white.room().unwrap().view)
        );
        assert_eq!(room.go().unwrap().result.unwrap().to_string(), "B+6.5");
    }
}

#[tokio::test]
async fn bingo_loses_no_ball_card_or_mark() {
    let mut server = Server::start().await;
    let (mut host, mut guest) = (server.client().await, server.client().await);
    let code = host
        .create("Aki", bingo::Settings::default())
        .await
        .unwrap()
        .code;
    let card = guest.join(code, "Bo").await.unwrap().cards()[0].clone();
    host.act(bingo::Action::Start { phrase: None })
        .await
        .unwrap();
    let early = guest.act(bingo::Action::Claim { card: card.serial }).await;
    assert_eq!(early.unwrap_err().code(), Some(ErrorCode::NotAWin));

    let mut heard = Vec::new();
    for (row, calls) in card.rows.rows().zip([5, 5, 45, 10, 10]) {
        let calling = join_all((0..calls).map(|_| host.act(bingo::Action::Call { ball: None })));
        let mark = |&ball| {
            guest.act(bingo::Action::Mark {
                card: card.serial,
                ball,
                marked: true,
            })
        };
        let marking = join_all(row.iter().flatten().map(mark));
        // The server is killed after the first of these balls, while the others are in flight.
        let crash = async {
            host.until(|room| room.bingo().unwrap().calls.len() > heard.len())
                .await
                .unwrap();
            server.crash_and_restart().await;
        };
        let (called, marked, ()) = soon(async { tokio::join!(calling, marking, crash) }).await;
        called
            .into_iter()
            .chain(marked)
            .for_each(|answer| _ = answer.unwrap());
        let now_heard = host.room().unwrap().bingo().unwrap().calls.clone();
        assert!(
            now_heard.starts_with(&heard) && now_heard.len() == heard.len() + calls,
            "{now_heard:?}"
        );
        heard = now_heard;
    }
    soon(guest.act(bingo::Action::Claim { card: card.serial }))
        .await
        .unwrap();

    server.crash_and_restart().await;
    let address = format!("ws://{}/ws", server.address());
    let mut back = Client::connect_with(&address, Options::with_token(guest.token().clone()))
        .await
        .unwrap();
    let room = back.join(code, "Bo").await.unwrap();
    assert_eq!(
        (
            room.you.role,
            &room.cards()[0].rows,
            room.cards()[0].marks.len()
        ),
        (Role::Player, &card.rows, 25)
    );
    assert_eq!(
        (
            &room.bingo().unwrap().calls,
            room.bingo().unwrap().winners[0].player
        ),
        (&heard, Some(guest.player()))
    );
    soon(back.until(|room| {
        room.presence
            .as_ref()
            .is_some_and(|presence| presence.players == 2)
    }))
    .await
    .unwrap();
}

#[tokio::test]
async fn the_timed_caller_goes_on_after_a_restart_without_making_up_for_lost_time() {
    let mut server = Server::start().await;
    let mut host = Socket::create(&server, json!({"kind": "bingo", "interval_ms": 300})).await;
    host.act(bare("start")).await;
    host.until(|host| length(&host.view["calls"]) == 2).await;
    server.kill().await;
    host.until_closed().await;
    let_intervals_pass(&Server::start().await, 300).await;
    let (heard, revived) = (host.view["calls"].as_array().unwrap(), now());
    server.revive().await;

    let mut back = host.resumed(&server).await;
    back.until(|back| length(&back.view["calls"]) >= heard.len() + 3)
        .await;
    assert!(back.view["calls"].as_array().unwrap().starts_with(heard));
    // One ball may have reached the disk and not the socket.
    assert!(now() - revived >= 2 * 300);
}
