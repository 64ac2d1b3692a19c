//! One WebSocket connection, from its `hello` until it breaks.

use std::time::Duration;

use futures::{SinkExt, StreamExt};
use parlor_protocol::{Message, Request, Token};
use tokio::io::{AsyncRead, AsyncWrite};
use tokio::net::TcpStream;
use tokio::time::timeout;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::protocol::frame::coding::CloseCode;
use tokio_tungstenite::tungstenite::{self, Message as Frame, Utf8Bytes};
use tokio_tungstenite::{WebSocketStream, client_async_with_config};

use crate::address::Address;
use crate::room::ServerClock;
use crate::{Error, Options};

/// Small, so that one process can hold thousands of clients.
const READ_BUFFER_BYTES: usize = 4096;
/// Far above the largest view.
const MAX_MESSAGE_BYTES: usize = 16 << 20;

trait Transport: AsyncRead + AsyncWrite + Send + Unpin {}
impl<T: AsyncRead + AsyncWrite + Send + Unpin> Transport for T {}

/// Why a socket was closed.
#[derive(Debug, PartialEq)]
pub(crate) enum Disconnect {
    Lost,
    /// The server closed it because a request was too large.
    TooLarge,
}

pub(crate) struct Socket {
    websocket: WebSocketStream<Box<dyn Transport>>,
    patience: Duration,
    /// The server's clock, as the `welcome` gave it.
    pub clock: ServerClock,
}

impl Socket {
    /// Connects and says hello. Gives the token that the server knows this player by.
    pub async fn open(address: &Address, options: &Options) -> Result<(Self, Token), Error> {
        let unreachable = |reason: String| Error::Unreachable {
            address: address.url.clone(),
            reason,
        };
        let handshake = async {
            let mut socket = Self::dial(address, options)
                .await
                .map_err(|error| match error {
                    #[cfg(feature = "tls")]
                    tungstenite::Error::Io(error) if crate::tls::is_about_certificate(&error) => {
                        Error::Untrusted {
                            address: address.url.clone(),
                            reason: error.to_string(),
                        }
                    }
                    tungstenite::Error::Io(error) => unreachable(error.to_string()),
                    error => unreachable(error.to_string()),
                })?;
            let closed = |_| unreachable("the socket closed before its welcome".into());
            let hello = Request::hello(options.token.clone());
            socket.send(encode(&hello)).await.map_err(closed)?;
            loop {
                match serde_json::from_str(&socket.receive().await.map_err(closed)?) {
                    Ok(Message::Welcome { token, now, .. }) => {
                        return Ok((
                            Self {
                                clock: ServerClock::starting_at(now),
                                ..socket
                            },
                            token,
                        ));
                    }
                    Ok(Message::Error { refusal, .. }) => return Err(refusal.into()),
                    Ok(_) => {}
                    Err(error) => return Err(Error::Unreadable(error.to_string())),
                }
            }
        };
        timeout(options.patience, handshake)
            .await
            .map_err(|_| unreachable("it took too long".into()))?
    }

    async fn dial(address: &Address, options: &Options) -> tungstenite::Result<Self> {
        let stream = TcpStream::connect((address.host.as_str(), address.port)).await?;
        stream.set_nodelay(true)?;
        let transport: Box<dyn Transport> = match address.is_secure {
            false => Box::new(stream),
            #[cfg(feature = "tls")]
            true => Box::new(crate::tls::secure(stream, &address.host).await?),
            #[cfg(not(feature = "tls"))]
            true => return Err(tungstenite::error::UrlError::TlsFeatureNotEnabled.into()),
        };
        let config = WebSocketConfig::default()
            .read_buffer_size(READ_BUFFER_BYTES)
            .max_message_size(Some(MAX_MESSAGE_BYTES));
        let (websocket, _) =
            client_async_with_config(&address.url, transport, Some(config)).await?;
        Ok(Self {
            websocket,
            patience: options.patience,
            clock: ServerClock::starting_at(0),
        })
    }

    pub async fn send(&mut self, text: Utf8Bytes) -> Result<(), Disconnect> {
        match timeout(self.patience, self.websocket.send(Frame::Text(text))).await {
            Ok(Ok(())) => Ok(()),
            // A server that stopped reading in the middle of the frame may have said why.
            Ok(Err(_)) => Err(timeout(self.patience, self.read_until_closed())
                .await
                .unwrap_or(Disconnect::Lost)),
            Err(_) => Err(Disconnect::Lost),
        }
    }

    /// The next text frame. This is cancel-safe.
    pub async fn receive(&mut self) -> Result<Utf8Bytes, Disconnect> {
        loop {
            match self.websocket.next().await {
                Some(Ok(Frame::Text(text))) => return Ok(text),
                Some(Ok(Frame::Close(Some(close)))) if close.code == CloseCode::Size => {
                    return Err(Disconnect::TooLarge);
                }
                Some(Ok(Frame::Close(_)) | Err(_)) | None => return Err(Disconnect::Lost),
                Some(Ok(_)) => {}
            }
        }
    }

    pub async fn close(mut self) {
        let _ = timeout(self.patience, self.websocket.close(None)).await;
    }

    async fn read_until_closed(&mut self) -> Disconnect {
        loop {
            if let Err(disconnect) = self.receive().await {
                return disconnect;
            }
        }
    }
}

pub(crate) fn encode(request: &Request) -> Utf8Bytes {
    // This cannot fail: a request has only string keys.
    serde_json::to_string(request).unwrap_or_default().into()
}
