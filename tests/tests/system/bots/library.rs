//! Bots written with the library, on a real server and a bad network.

use std::sync::Arc;
use std::time::Duration;

use futures::StreamExt;
use parlor_client::{Change, Client, Error, Options, Room};
use parlor_protocol::{Answer, ErrorCode, bingo, go, nim, player, room};
use parlor_tests::{Lifetime, Proxy, Server, soon};

/// Enough bytes to resume and then act once or twice, at best.
const SHORT_LIFETIME: Lifetime = Lifetime {
    to_server: 800,
    to_client: 2500,
};

/// Connecting hundreds of times a second is more than a server allows one address.
async fn server_without_rate_limits() -> Server {
    Server::start_with(&["--no-rate-limits"]).await
}

fn fast_retries() -> Options {
    let mut options = Options::default();
    (options.first_retry, options.longest_retry) =
        (Duration::from_millis(1), Duration::from_millis(4));
    options
}

async fn behind_proxy(server: &Server, seed: u64, options: Options) -> (Client, Proxy) {
    let proxy = Proxy::start(server.address(), seed).await;
    (
        Client::connect_with(&proxy.address().to_string(), options)
            .await
            .unwrap(),
        proxy,
    )
}

async fn on_bad_network(server: &Server, seed: u64) -> (Client, Proxy) {
    let (bot, proxy) = behind_proxy(server, seed, fast_retries()).await;
    proxy.keep_cutting(SHORT_LIFETIME);
    (bot, proxy)
}

#[track_caller]
fn assert_often_cut(proxy: &Proxy) {
    let counts = proxy.counts();
    assert!(
        counts.cuts_to_server >= 8 && counts.cuts_to_client >= 8,
        "{counts:?}"
    );
}

/// Fetches the room from the server, and asserts that the bot's copy is the same.
async fn assert_room_matches(server: &Server, bot: &Client) -> Arc<Room> {
    let truth = server
        .client()
        .await
        .watch(bot.room().unwrap().code)
        .await
        .unwrap();
    assert_eq!(
        soon(bot.until(|room| room.seq >= truth.seq))
            .await
            .unwrap()
            .view,
        truth.view
    );
    truth
}

async fn my_games(bot: &Client) -> Vec<player::MyGame> {
    match soon(bot.ask(player::Question::MyGames)).await.unwrap() {
        Answer::Player(player::Answer::MyGames { games }) => games,
        answer => panic!("{answer:?}"),
    }
}

fn chat(text: &str) -> room::Action {
    room::Action::Chat { text: text.into() }
}

fn lines(room: &Room) -> Vec<&str> {
    room.view
        .room
        .chat
        .iter()
        .map(|line| line.text.as_str())
        .collect()
}

#[tokio::test]
async fn a_bot_wins_at_nim_through_constant_cuts() {
    let server = server_without_rate_limits().await;
    let (mut bot, proxy) = on_bad_network(&server, 1).await;
    // Each side can only take one stone, so the bot has 30 moves and leaves the computer the last.
    let mut settings = nim::Settings::default();
    (settings.heaps, settings.max_take) = (Some(vec![60]), Some(1));
    soon(bot.create("Bot", settings)).await.unwrap();
    let remarks: Vec<String> = (1..=30).map(|turn| format!("Move {turn}")).collect();
    for (turn, remark) in remarks.iter().enumerate() {
        soon(bot.act(chat(remark))).await.unwrap();
        soon(bot.act(nim::Action::Take {
            heap: 0,
            count: 1,
            number: 2 * turn + 1,
        }))
        .await
        .unwrap();
    }
    let room = assert_room_matches(&server, &bot).await;
    assert_eq!(
        room.nim().map(|game| (game.moves.len(), game.winner)),
        Some((60, Some(nim::Side::Player)))
    );
    assert_eq!(lines(&room), remarks);
    assert_eq!(my_games(&bot).await.len(), 1);
    assert_often_cut(&proxy);
}

#[tokio::test]
async fn two_bots_finish_and_count_go_through_constant_cuts() {
    let server = server_without_rate_limits().await;
    let (mut black, blacks_proxy) = on_bad_network(&server, 2).await;
    let (mut white, whites_proxy) = on_bad_network(&server, 3).await;
    let mut settings = go::Settings::default();
    (settings.size, settings.komi, settings.color) = (Some(9), Some(0.5), go::ColorChoice::Black);
    let code = soon(black.create("Black", settings)).await.unwrap().code;
    soon(white.join(code, "White")).await.unwrap();

    // Each builds a wall two stones thick. Black has three columns behind it, and White two.
    let build = async |bot: &Client, columns: [char; 2]| {
        let points = columns
            .into_iter()
            .flat_map(|column| (1..=9).map(move |row| format!("{column}{row}")));
        for at in points.map(|point| point.parse().ok()).chain([None]) {
            let is_my_turn = |room: &Room| {
                room.go().is_some_and(|game| {
                    game.phase == go::Phase::Playing && Some(game.to_play) == room.color()
                })
            };
            let room = bot.until(is_my_turn).await.unwrap();
            let number = room.go().unwrap().moves.len() + 1;
            let action = at.map_or(go::Action::Pass { number }, |at| go::Action::Play {
                at,
                number,
            });
            bot.act_on(&room, action).await.unwrap();
        }
        let room = bot
            .until(|room| room.go().unwrap().phase == go::Phase::Scoring)
            .await
            .unwrap();
        bot.act(go::Action::AcceptScore {
            dead: room.go().unwrap().dead.clone(),
        })
        .await
        .unwrap();
    };
    soon(async { tokio::join!(build(&black, ['E', 'D']), build(&white, ['F', 'G'])) }).await;

    for (bot, proxy) in [(&black, &blacks_proxy), (&white, &whites_proxy)] {
        let room = assert_room_matches(&server, bot).await;
        let game = room.go().unwrap();
        assert_eq!(game.board.rows(), ["...XXOO.."; 9]);
        assert_eq!(
            (game.moves.len(), game.result.as_ref().unwrap().to_string()),
            (38, "B+8.5".into())
        );
        assert_often_cut(proxy);
    }
}

#[tokio::test]
async fn each_ball_is_called_once_and_a_bot_wins_through_constant_cuts() {
    let server = server_without_rate_limits().await;
    let (mut host, hosts_proxy) = on_bad_network(&server, 4).await;
    let (mut guest, guests_proxy) = on_bad_network(&server, 5).await;
    let mut settings = bingo::Settings::default();
    settings.prizes = Some(vec![bingo::Pattern::Blackout.into()]);
    let code = soon(host.create("Host", settings)).await.unwrap().code;
    let card = soon(guest.join(code, "Guest")).await.unwrap().cards()[0].clone();
    soon(host.act(bingo::Action::Start { phrase: None }))
        .await
        .unwrap();

    // A call has no number to make a repeat stale, so only its id keeps it from drawing a second
    // ball.
    let mut called = 0;
    while guest.room().unwrap().winning_cards().is_empty() {
        let seq = soon(host.act(bingo::Action::Call { ball: None }))
            .await
            .unwrap();
        called += 1;
        let room = soon(guest.until(|room| room.seq >= seq)).await.unwrap();
        let calls = &room.bingo().unwrap().calls;
        assert_eq!(calls.len(), called);
        if let Some(&ball) = calls
            .last()
            .filter(|&&ball| card.rows.cell_of(ball).is_some())
        {
            soon(guest.act(bingo::Action::Mark {
                card: card.serial,
                ball,
                marked: true,
            }))
            .await
            .unwrap();
        }
    }
    soon(guest.act(bingo::Action::Claim { card: card.serial }))
        .await
        .unwrap();

    for (bot, proxy) in [(&host, &hosts_proxy), (&guest, &guests_proxy)] {
        let room = assert_room_matches(&server, bot).await;
        let game = room.bingo().unwrap();
        let winners: Vec<_> = game
            .winners
            .iter()
            .map(|winner| (winner.player, winner.calls))
            .collect();
        assert_eq!(
            (&game.phase, winners),
            (
                &bingo::Phase::Finished,
                vec![(Some(guest.player()), called)]
            )
        );
        assert_often_cut(proxy);
    }
    assert_eq!(guest.room().unwrap().cards()[0].marks.len(), 24);
}

#[tokio::test]
async fn a_link_that_has_gone_silent_is_replaced() {
    let server = server_without_rate_limits().await;
    let mut options = fast_retries();
    (options.ping_after, options.patience) = (Duration::from_millis(50), Duration::from_secs(3));
    let (mut bot, proxy) = behind_proxy(&server, 6, options).await;
    bot.create("Bot", nim::Settings::default()).await.unwrap();

    let changes = bot.changes().map(|update| update.change);
    proxy.stall();
    soon(bot.act(chat("Anyone there?"))).await.unwrap();
    let mut changes = changes.skip_while(|change| std::future::ready(*change != Change::Offline));
    assert_eq!(
        [soon(changes.next()).await, soon(changes.next()).await],
        [Change::Offline, Change::Joined].map(Some)
    );
    assert_eq!(
        lines(&*assert_room_matches(&server, &bot).await),
        ["Anyone there?"]
    );
}

#[tokio::test]
async fn a_removed_bot_does_not_return_even_if_it_missed_the_news() {
    for is_told in [true, false] {
        let server = server_without_rate_limits().await;
        let mut host = server.client().await;
        let code = host
            .create("Host", bingo::Settings::default())
            .await
            .unwrap()
            .code;
        let (mut bot, proxy) = behind_proxy(&server, 7, fast_retries()).await;
        bot.join(code, "Bot").await.unwrap();
        proxy.stall();
        host.act(room::Action::Remove {
            player: bot.player(),
        })
        .await
        .unwrap();
        if is_told {
            proxy.release()
        } else {
            proxy.cut()
        }
        assert_eq!(
            soon(bot.until(|_| false)).await.unwrap_err().code(),
            Some(ErrorCode::Removed)
        );

        // An answer on a new connection shows that resuming has finished.
        proxy.cut();
        soon(bot.ask(player::Question::MyRecord)).await.unwrap();
        assert_eq!(
            bot.act(chat("Let me in")).await.unwrap_err().code(),
            Some(ErrorCode::Removed)
        );
        let guests = host
            .ask(serde_json::from_str::<bingo::Question>(r#"{"kind": "guests"}"#).unwrap())
            .await;
        assert_eq!(serde_json::to_value(guests.unwrap()).unwrap()["guests"], 0);
    }
}

#[tokio::test]
async fn a_bot_finds_its_games_from_outside_any_room() {
    let server = Server::start().await;
    let mut first = server.client().await;
    let code = first
        .create("Bot", nim::Settings::default())
        .await
        .unwrap()
        .code;
    let options = Options::with_token(first.token().clone());
    let later = Client::connect_with(&server.address().to_string(), options)
        .await
        .unwrap();
    assert_eq!(
        my_games(&later)
            .await
            .iter()
            .map(|game| game.room)
            .collect::<Vec<_>>(),
        [code]
    );
    assert_eq!(
        later.ask(room::Question::Expiry).await,
        Err(Error::NotInRoom)
    );
}
