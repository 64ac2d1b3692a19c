//! A bad network on loopback: a TCP proxy that cuts and stalls the connections through it.

use std::future::pending;
use std::net::SocketAddr;
use std::pin::pin;
use std::sync::{Arc, Mutex};

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use tokio::io::{self, AsyncRead, AsyncReadExt, AsyncWrite};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::watch;
use tokio::task::{JoinHandle, JoinSet};

/// The most bytes that a connection carries in one direction before it is cut. A client makes
/// progress only if this is well above what a handshake, a `hello` and a `join` take.
#[derive(Clone, Copy, Debug)]
pub struct Lifetime {
    pub to_server: u64,
    pub to_client: u64,
}

/// What a proxy has done so far. Only cuts at a drawn byte are counted.
#[derive(Clone, Copy, Debug, Default)]
pub struct Counts {
    pub connections: usize,
    pub cuts_to_server: usize,
    pub cuts_to_client: usize,
}

#[derive(Clone, Copy, PartialEq)]
enum Flow {
    Open,
    Stalled,
    /// Stalled on the way to the client alone.
    Deaf,
    Cut,
}

struct State {
    rng: StdRng,
    lifetime: Option<Lifetime>,
    counts: Counts,
    /// How a new connection begins.
    first_flow: Flow,
    flows: Vec<watch::Sender<Flow>>,
}

/// The seed fixes where the first, second and each later connection is cut. Dropping the proxy
/// closes them all.
pub struct Proxy {
    address: SocketAddr,
    state: Arc<Mutex<State>>,
    listening: JoinHandle<()>,
}

impl Proxy {
    /// A proxy that passes everything on, until it is told otherwise.
    pub async fn start(server: SocketAddr, seed: u64) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let address = listener.local_addr().unwrap();
        let rng = StdRng::seed_from_u64(seed);
        let state = State {
            rng,
            lifetime: None,
            counts: Counts::default(),
            first_flow: Flow::Open,
            flows: Vec::new(),
        };
        let state = Arc::new(Mutex::new(state));
        Self {
            address,
            listening: tokio::spawn(listen(listener, server, state.clone())),
            state,
        }
    }

    pub fn address(&self) -> SocketAddr {
        self.address
    }

    pub fn counts(&self) -> Counts {
        self.state.lock().unwrap().counts
    }

    /// Cuts the present connections, and each later one after a random number of bytes in a random
    /// direction.
    pub fn keep_cutting(&self, lifetime: Lifetime) {
        self.state.lock().unwrap().lifetime = Some(lifetime);
        self.cut();
    }

    /// Leaves later connections whole.
    pub fn stop_cutting(&self) {
        self.state.lock().unwrap().lifetime = None;
    }

    /// Closes the present connections, stalled or not.
    pub fn cut(&self) {
        self.set_flow(Flow::Cut);
    }

    /// The present connections stay open but carry nothing, not even a hang-up. Later ones are not
    /// affected.
    pub fn stall(&self) {
        self.set_flow(Flow::Stalled);
    }

    /// The present connections carry requests to the server, and nothing back.
    pub fn stall_answers(&self) {
        self.set_flow(Flow::Deaf);
    }

    /// Stalls later connections too, as a pulled cable does.
    pub fn black_out(&self) {
        self.state.lock().unwrap().first_flow = Flow::Stalled;
        self.stall();
    }

    /// Stalled connections go on, with nothing lost.
    pub fn release(&self) {
        self.state.lock().unwrap().first_flow = Flow::Open;
        self.set_flow(Flow::Open);
    }

    fn set_flow(&self, next: Flow) {
        for flow in self
            .state
            .lock()
            .unwrap()
            .flows
            .iter()
            .filter(|flow| *flow.borrow() != Flow::Cut)
        {
            flow.send_replace(next);
        }
    }
}

impl Drop for Proxy {
    fn drop(&mut self) {
        self.listening.abort();
    }
}

impl State {
    /// Returns a new connection's control channel, and the bytes that it may carry each way.
    fn admit(&mut self) -> (watch::Receiver<Flow>, Lifetime) {
        let (flow, orders) = watch::channel(self.first_flow);
        self.flows.retain(|flow| !flow.is_closed());
        self.flows.push(flow);
        self.counts.connections += 1;
        let mut allowed = Lifetime {
            to_server: u64::MAX,
            to_client: u64::MAX,
        };
        match self.lifetime {
            Some(most) if self.rng.random() => {
                allowed.to_server = self.rng.random_range(0..=most.to_server)
            }
            Some(most) => allowed.to_client = self.rng.random_range(0..=most.to_client),
            None => {}
        }
        (orders, allowed)
    }
}

async fn listen(listener: TcpListener, server: SocketAddr, state: Arc<Mutex<State>>) {
    let mut connections = JoinSet::new();
    loop {
        let (client, _) = listener.accept().await.unwrap();
        let (orders, allowed) = state.lock().unwrap().admit();
        while connections.try_join_next().is_some() {}
        connections.spawn(relay(client, server, orders, allowed, state.clone()));
    }
}

async fn relay(
    mut client: TcpStream,
    server: SocketAddr,
    mut orders: watch::Receiver<Flow>,
    allowed: Lifetime,
    state: Arc<Mutex<State>>,
) -> io::Result<()> {
    let mut server = TcpStream::connect(server).await?;
    client.set_nodelay(true)?;
    server.set_nodelay(true)?;
    let ((from_client, to_client), (from_server, to_server)) = (client.split(), server.split());
    let mut asking = pin!(async {
        let is_cut = carry(from_client, to_server, allowed.to_server).await;
        state.lock().unwrap().counts.cuts_to_server += usize::from(is_cut);
    });
    let mut answering = pin!(async {
        let is_cut = carry(from_server, to_client, allowed.to_client).await;
        state.lock().unwrap().counts.cuts_to_client += usize::from(is_cut);
    });
    loop {
        let flow = *orders.borrow_and_update();
        let follow = async {
            match flow {
                Flow::Open => tokio::select! {
                    () = &mut asking => {}
                    () = &mut answering => {}
                },
                Flow::Deaf => asking.as_mut().await,
                Flow::Stalled => pending().await,
                Flow::Cut => {}
            }
        };
        tokio::select! {
            // The control channel comes first, so that no byte slips through after a cut or a
            // stall.
            biased;
            Ok(()) = orders.changed() => {}
            () = follow => return Ok(()),
        }
    }
}

/// Copies until an end hangs up, or gives true when the allowed bytes have passed.
async fn carry(
    from: impl AsyncRead + Unpin,
    mut to: impl AsyncWrite + Unpin,
    allowed: u64,
) -> bool {
    io::copy(&mut from.take(allowed), &mut to)
        .await
        .is_ok_and(|carried| carried == allowed)
}
