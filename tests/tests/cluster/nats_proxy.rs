//! A proxy between NATS and one node. It records the messages to the node, and can drop some.

use std::io;
use std::net::SocketAddr;
use std::sync::{Arc, Mutex};

use tokio::io::{AsyncBufReadExt, AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt, BufReader};
use tokio::net::{TcpListener, TcpStream};
use tokio::task::{JoinHandle, JoinSet};

type Rule = Box<dyn FnMut(&[u8]) -> bool + Send>;

#[derive(Default)]
struct State {
    loses: Option<Rule>,
    passed: Vec<u8>,
    lost: Vec<u8>,
}

pub struct NatsProxy {
    pub address: SocketAddr,
    state: Arc<Mutex<State>>,
    listening: JoinHandle<()>,
}

impl NatsProxy {
    pub async fn start(nats: SocketAddr) -> Self {
        let (listener, state) = (
            TcpListener::bind("127.0.0.1:0").await.unwrap(),
            Arc::<Mutex<State>>::default(),
        );
        Self {
            address: listener.local_addr().unwrap(),
            listening: tokio::spawn(listen(listener, nats, state.clone())),
            state,
        }
    }

    /// From now on, loses the messages that the rule picks.
    pub fn lose(&self, rule: impl FnMut(&[u8]) -> bool + Send + 'static) {
        self.state.lock().unwrap().loses = Some(Box::new(rule));
    }

    /// Loses the next message that holds this text.
    pub fn lose_one(&self, text: &'static str) {
        let mut is_due = true;
        self.lose(move |message| count(message, text) > 0 && std::mem::take(&mut is_due));
    }

    /// How often the text has reached the node.
    pub fn passed(&self, text: &str) -> usize {
        count(&self.state.lock().unwrap().passed, text)
    }

    pub fn lost(&self, text: &str) -> usize {
        count(&self.state.lock().unwrap().lost, text)
    }
}

impl Drop for NatsProxy {
    fn drop(&mut self) {
        self.listening.abort();
    }
}

fn count(bytes: &[u8], text: &str) -> usize {
    bytes
        .windows(text.len())
        .filter(|window| *window == text.as_bytes())
        .count()
}

async fn listen(listener: TcpListener, nats: SocketAddr, state: Arc<Mutex<State>>) {
    let mut connections = JoinSet::new();
    loop {
        connections.spawn(relay(
            listener.accept().await.unwrap().0,
            nats,
            state.clone(),
        ));
    }
}

async fn relay(mut node: TcpStream, nats: SocketAddr, state: Arc<Mutex<State>>) -> io::Result<()> {
    let mut nats = TcpStream::connect(nats).await?;
    node.set_nodelay(true)?;
    nats.set_nodelay(true)?;
    let ((mut from_node, to_node), (from_nats, mut to_nats)) = (node.split(), nats.split());
    tokio::select! {
        ended = tokio::io::copy(&mut from_node, &mut to_nats) => ended.map(drop),
        ended = filter_messages(from_nats, to_node, &state) => ended,
    }
}

/// NATS speaks in lines. One that begins with `MSG` ends with the length of the message, which
/// follows as a line.
async fn filter_messages(
    from: impl AsyncRead + Unpin,
    mut to: impl AsyncWrite + Unpin,
    state: &Mutex<State>,
) -> io::Result<()> {
    let mut from = BufReader::new(from);
    loop {
        let (mut line, mut message) = (String::new(), Vec::new());
        if from.read_line(&mut line).await? == 0 {
            return Ok(());
        }
        if line.starts_with("MSG ") {
            let length: usize = line.split_whitespace().last().unwrap().parse().unwrap();
            message.resize(length + "\r\n".len(), 0);
            from.read_exact(&mut message).await?;
            let mut state = state.lock().unwrap();
            if state
                .loses
                .as_mut()
                .is_some_and(|loses| loses(&message[..length]))
            {
                state.lost.extend(message);
                continue;
            }
            state.passed.extend(&message);
        }
        to.write_all(&[line.as_bytes(), &message].concat()).await?;
    }
}
