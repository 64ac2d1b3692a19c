//! One HTTP connection, and what each of its requests must pass before it is routed.

use std::convert::Infallible;
use std::net::IpAddr;
use std::sync::{Arc, Once};
use std::time::Duration;

use axum::Router;
use axum::http::{HeaderMap, HeaderValue, Method, StatusCode, header};
use axum::response::{IntoResponse, Response};
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::io::{AsyncRead, AsyncWrite};
use tokio::net::TcpStream;
use tokio::time::{Instant, timeout, timeout_at};

use super::redirect;
use super::response::plain_refusal;
use super::site::{OwnOrigin, Peer, Site};
use super::write_timeout::WriteTimeoutStream;
use crate::config::origin_of;
use crate::limits::ConnectionSlot;

/// The most of a request's head, or of its body, that is held at a time.
const BUFFER_BYTES: usize = 64 << 10;

/// How long a connection past a limit may stay open, to send its request and read the refusal.
const OVERFLOW_TIME: Duration = Duration::from_secs(2);

/// What a listening port speaks.
#[derive(Clone, Copy)]
pub enum Port {
    Plain,
    Tls,
}

/// The connection that a request came by. A socket keeps it for as long as it is open.
pub struct Connection {
    pub slot: ConnectionSlot,
    pub is_from_proxy: bool,
    peer: IpAddr,
}

/// Counts the connection at once, so that a burst of them cannot outrun the limit.
pub fn accept(stream: TcpStream, peer: IpAddr, router: &Router, site: &Arc<Site>, port: Port) {
    let is_from_proxy = site.proxies.trusts(peer);
    let Some(slot) = site
        .connections
        .admit((!is_from_proxy).then(|| peer.into()))
    else {
        return;
    };
    let connection = Arc::new(Connection {
        slot,
        is_from_proxy,
        peer,
    });
    let stream = WriteTimeoutStream::new(stream, site.gateway.limits.response_timeout);
    let (router, site) = (router.clone(), site.clone());
    match port {
        Port::Plain => tokio::spawn(serve(stream, connection, router, site)),
        Port::Tls => tokio::spawn(serve_tls(stream, connection, router, site)),
    };
}

/// The handshake has as long as a request's head has.
async fn serve_tls(
    stream: WriteTimeoutStream,
    connection: Arc<Connection>,
    router: Router,
    site: Arc<Site>,
) -> Option<()> {
    let deadline = Instant::now()
        + match connection.slot.exceeded {
            Some(_) => OVERFLOW_TIME,
            None => site.gateway.limits.hello_timeout,
        };
    let mut first_byte = [0];
    timeout_at(deadline, stream.stream.peek(&mut first_byte))
        .await
        .ok()?
        .ok()?;
    // Someone who types a host and a port gets plain http from their browser.
    if first_byte[0].is_ascii_alphabetic() {
        return serve(stream, connection, redirect::router(site.clone()), site).await;
    }
    let acceptor = timeout_at(deadline, site.tls.as_ref()?.acceptor())
        .await
        .ok()??;
    let stream = timeout_at(deadline, acceptor.accept(stream))
        .await
        .ok()?
        .ok()?;
    serve(stream, connection, router, site).await
}

/// A failure here is the client's: it hung up, or it does not speak HTTP.
async fn serve(
    stream: impl AsyncRead + AsyncWrite + Unpin + Send + 'static,
    connection: Arc<Connection>,
    router: Router,
    site: Arc<Site>,
) -> Option<()> {
    let router = TowerToHyperService::new(router);
    let service = service_fn(|request| answer(request, &connection, &router, &site));
    let mut http = http1::Builder::new();
    // This time also runs between requests, so it ends an idle connection too.
    http.timer(TokioTimer::new())
        .header_read_timeout(site.gateway.limits.hello_timeout)
        .max_buf_size(BUFFER_BYTES);
    let serving = http
        .serve_connection(TokioIo::new(stream), service)
        .with_upgrades();
    match connection.slot.exceeded {
        None => serving.await.ok(),
        Some(_) => timeout(OVERFLOW_TIME, serving).await.ok()?.ok(),
    }
}

async fn answer(
    mut request: hyper::Request<Incoming>,
    connection: &Arc<Connection>,
    router: &TowerToHyperService<Router>,
    site: &Site,
) -> Result<Response, Infallible> {
    let path = request.uri().path();
    let headers = request.headers();
    // A socket is refused in its own protocol, since a page cannot read why a handshake failed.
    if let Some(limit) = connection.slot.exceeded
        && !matches!(path, "/ws" | "/healthz" | "/metrics")
    {
        let refusal = plain_refusal(StatusCode::SERVICE_UNAVAILABLE, &limit.refusal());
        return Ok(([(header::CONNECTION, "close")], refusal).into_response());
    }
    let is_guarded = path == "/ws" || !matches!(*request.method(), Method::GET | Method::HEAD);
    let origin = headers.get(header::ORIGIN).filter(|_| is_guarded);
    let own_origin = origin.and_then(|origin| own_origin(origin, headers, connection, site));
    if own_origin.is_none() && origin.is_some_and(|origin| !is_allowed_origin(origin, site)) {
        static HINT: Once = Once::new();
        HINT.call_once(|| {
            tracing::warn!(
                ?origin,
                "refused a page of another origin; if it is yours, see --public-url"
            )
        });
        let why = "Pages of another origin may not use this server, unless its --allow-origin \
                   names them.\n";
        return Ok((StatusCode::FORBIDDEN, why).into_response());
    }
    let client = site.proxies.client(connection.peer, headers);
    request.extensions_mut().insert(Peer(client));
    request.extensions_mut().insert(connection.clone());
    if let Some(origin) = own_origin {
        request.extensions_mut().insert(origin);
    }
    router.call(request).await
}

/// Whether the operator has named the page's site.
fn is_allowed_origin(origin: &HeaderValue, site: &Site) -> bool {
    let origin = origin.to_str().ok().and_then(origin_of);
    let mut allowed = site.allowed_origins.iter();
    allowed.any(|allowed| allowed == "*" || Some(allowed) == origin.as_ref())
}

fn own_origin(
    origin: &HeaderValue,
    headers: &HeaderMap,
    connection: &Connection,
    site: &Site,
) -> Option<OwnOrigin> {
    let origin = origin_of(origin.to_str().ok()?)?;
    // TLS may end at a proxy, so the scheme that the browser used is not known here, and only hosts
    // are compared.
    let scheme = if origin.starts_with("https:") {
        "https"
    } else {
        "http"
    };
    let is_named_by = |name: &str| {
        let host = headers
            .get(name)
            .and_then(|hosts| hosts.to_str().ok()?.split(',').next());
        host.and_then(|host| origin_of(&format!("{scheme}://{}", host.trim())))
            .as_ref()
            == Some(&origin)
    };
    let public = site.addresses.public().and_then(|url| origin_of(&url));
    let is_own = is_named_by("host")
        || connection.is_from_proxy && is_named_by("x-forwarded-host")
        || public.as_ref() == Some(&origin);
    is_own.then_some(OwnOrigin(origin))
}
