//! PostgreSQL restarts, and the network fails on either side of a commit.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::mpsc;

use super::cluster::{node, refusal};
use super::{AppendOne, batch, log, services};
use crate::store::{Postgres, Role, Store, StoreError};

/// The proxy fails at the first message that holds this.
const MARK: &str = "secret move";

#[derive(Clone, Copy)]
enum Fault {
    CutBefore,
    CutAfter,
    /// Hands the message and the open connection to the test, and tells the store nothing.
    Delay,
}

struct Proxy {
    url: String,
    fault: Arc<Mutex<Option<Fault>>>,
    delayed: mpsc::UnboundedReceiver<(Vec<u8>, TcpStream, TcpStream)>,
}

impl Proxy {
    async fn start(server: &services::Postgres) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let target = server.address();
        let url = services::Postgres::url_at(listener.local_addr().unwrap());
        let fault = Arc::new(Mutex::new(None));
        let ((hand_over, delayed), armed) = (mpsc::unbounded_channel(), fault.clone());
        let carry = move |mut near: TcpStream| {
            let hand_over = hand_over.clone();
            let armed = armed.clone();
            async move {
                let mut far = TcpStream::connect(target).await?;
                let mut up = [0; 8192];
                let mut down = [0; 8192];
                loop {
                    let message = tokio::select! {
                        length = near.read(&mut up) => &up[..length?],
                        length = far.read(&mut down) => match length? {
                            0 => break,
                            length => {
                                near.write_all(&down[..length]).await?;
                                continue;
                            }
                        },
                    };
                    let is_marked = message
                        .windows(MARK.len())
                        .any(|bytes| bytes == MARK.as_bytes());
                    let fault = armed.lock().unwrap().take_if(|_| is_marked);
                    match fault {
                        None if !message.is_empty() => {
                            far.write_all(message).await?;
                            continue;
                        }
                        None | Some(Fault::CutBefore) => {}
                        Some(Fault::CutAfter) => deliver(message, far).await,
                        Some(Fault::Delay) => drop(hand_over.send((message.to_vec(), far, near))),
                    }
                    break;
                }
                std::io::Result::Ok(())
            }
        };
        tokio::spawn(async move {
            while let Ok((near, _)) = listener.accept().await {
                tokio::spawn(carry(near));
            }
        });
        Self {
            url,
            fault,
            delayed,
        }
    }
}

/// Returns once PostgreSQL has done all that it will with the message.
async fn deliver(message: &[u8], mut far: TcpStream) {
    let _ = far.write_all(message).await;
    let _ = far.shutdown().await;
    let _ = far.read_to_end(&mut Vec::new()).await;
}

async fn fail(store: &Postgres, proxy: &Proxy, room: u64, fault: Fault) {
    store.append_one(batch(room, 1, "first")).await.unwrap();
    *proxy.fault.lock().unwrap() = Some(fault);
    let Err(StoreError::Unknown(words)) = store.append_one(batch(room, 2, MARK)).await else {
        panic!("it was sure")
    };
    assert!(
        words.contains("PostgreSQL") && !words.contains(MARK) && !words.contains("127.0.0.1"),
        "{words}"
    );
}

#[tokio::test]
async fn load_gives_the_last_word_on_an_unanswered_append() {
    let Some(server) = services::Postgres::start().await else {
        return;
    };
    let mut proxy = Proxy::start(&server).await;
    let store = Postgres::open(&proxy.url, Role::Alone).await.unwrap();

    fail(&store, &proxy, 1, Fault::CutBefore).await;
    assert_eq!(log(&store, 1).await, ["first"]);
    fail(&store, &proxy, 2, Fault::CutAfter).await;
    assert_eq!(log(&store, 2).await, ["first", MARK]);

    fail(&store, &proxy, 3, Fault::Delay).await;
    assert_eq!(log(&store, 3).await, ["first"]);
    let (message, far, _near) = proxy.delayed.recv().await.unwrap();
    deliver(&message, far).await;
    store.append_one(batch(3, 2, "second")).await.unwrap();
    assert_eq!(log(&store, 3).await, ["first", "second"]);
}

async fn eventually<T, E>(attempt: impl AsyncFn() -> Result<T, E>) -> T {
    let attempts = async {
        loop {
            match attempt().await {
                Ok(value) => return value,
                Err(_) => tokio::time::sleep(Duration::from_millis(20)).await,
            }
        }
    };
    tokio::time::timeout(Duration::from_secs(60), attempts)
        .await
        .expect("it never recovered")
}

#[tokio::test]
async fn lone_server_has_the_database_to_itself_even_after_a_restart() {
    let Some(mut server) = services::Postgres::start().await else {
        return;
    };
    let url = server.url();
    let alone = Postgres::open(&url, Role::Alone).await.unwrap();
    alone.append_one(batch(1, 1, "first")).await.unwrap();
    assert!(
        refusal(&url, Role::Alone)
            .await
            .contains("Another Parlor server")
    );
    assert_eq!(
        log(&Postgres::open(&url, Role::Command).await.unwrap(), 1).await,
        ["first"]
    );

    server.crash().await;
    assert!(matches!(alone.probe().await, Err(StoreError::Unknown(_))));
    server.revive().await;
    eventually(async || alone.due(0).await).await;
    assert!(
        refusal(&url, Role::Node)
            .await
            .contains("Another Parlor server")
    );
    alone.append_one(batch(1, 2, "second")).await.unwrap();

    drop(alone);
    drop(eventually(async || Postgres::open(&url, Role::Node).await).await);
    let _node = node(&url, 1).await;
    assert!(
        refusal(&url, Role::Alone)
            .await
            .contains("Another Parlor server")
    );
}
