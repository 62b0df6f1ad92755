//! The HTTP server of the preview and the notebook. It listens on loopback and answers only to this
//! computer's own names.
//!
//! [`Server::run`] wraps the Host check and the common headers around every route that it is given.
//! The number of connections, their idle time and the size of a request's head are bounded;
//! `axum::serve` cannot set those limits, so connections are handed to hyper here. All of them
//! share one thread, so a handler must do its blocking work in `spawn_blocking`.

use std::io;
use std::net::{Ipv4Addr, SocketAddr};
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::extract::Request;
use axum::http::{HeaderValue, StatusCode, header};
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Response};
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpListener, TcpStream};
use tokio::runtime::{self, Runtime};
use tokio::sync::Semaphore;
use tokio::time::{sleep, timeout};

use crate::diagnostic::Fault;

const PORTS_TRIED: u16 = 20;
const MAX_CONNECTIONS: usize = 200;
/// Generous, because the cookies of other programs on localhost come with every request.
const MAX_HEAD_BYTES: usize = 64 << 10;
const READ_TIMEOUT: Duration = Duration::from_secs(20);
/// Drops a client that has stopped reading. It must exceed the longest wait of any handler.
const CONNECTION_TIMEOUT: Duration = Duration::from_secs(300);
const ACCEPT_RETRY_DELAY: Duration = Duration::from_millis(20);

const COMMON_HEADERS: [(&str, &str); 3] = [
    ("cache-control", "no-store"),
    ("x-content-type-options", "nosniff"),
    ("cross-origin-resource-policy", "same-origin"),
];

#[derive(Clone, Copy, PartialEq)]
pub enum Connections {
    /// Each ends after one request.
    Brief,
    /// Each lasts until it is idle, which makes a request a few milliseconds quicker.
    KeptAlive,
}

pub struct Server {
    listener: TcpListener,
    address: SocketAddr,
    runtime: Runtime,
}

impl Server {
    /// Listens on `port`, or else on the next that is free, or else on any.
    pub fn bind(port: u16) -> Result<Self, Fault> {
        Self::try_bind(port).map_err(|error| {
            Fault::new(format!("cannot listen on this computer: {error}"))
                .hint("allow lifedoc in the firewall, or use `lifedoc build --open`")
        })
    }

    fn try_bind(port: u16) -> io::Result<Self> {
        let runtime = runtime::Builder::new_current_thread()
            .enable_all()
            .build()?;
        let listener = runtime.block_on(bind_free_port(port))?;
        Ok(Self {
            address: listener.local_addr()?,
            listener,
            runtime,
        })
    }

    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// Answers requests on the calling thread, for ever.
    pub fn run(self, routes: Router, connections: Connections) {
        let routes = routes
            .layer(middleware::from_fn(require_local_host))
            .layer(middleware::map_response(add_common_headers));
        self.runtime
            .block_on(accept_connections(self.listener, routes, connections));
    }
}

/// A response that has nothing to say but its status.
pub fn status_response(status: StatusCode) -> Response {
    (status, status.to_string()).into_response()
}

async fn bind_free_port(first: u16) -> io::Result<TcpListener> {
    for port in first..=first.saturating_add(PORTS_TRIED) {
        if let Ok(listener) = TcpListener::bind((Ipv4Addr::LOCALHOST, port)).await {
            return Ok(listener);
        }
    }
    TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).await
}

async fn accept_connections(listener: TcpListener, routes: Router, connections: Connections) {
    let slots = Arc::new(Semaphore::new(MAX_CONNECTIONS));
    // Connections over the limit wait their turn in the system's queue.
    while let Ok(slot) = slots.clone().acquire_owned().await {
        let Ok((stream, _)) = listener.accept().await else {
            // The process may be out of file descriptors until a connection closes.
            sleep(ACCEPT_RETRY_DELAY).await;
            continue;
        };
        let connection = serve_connection(stream, routes.clone(), connections);
        tokio::spawn(async move {
            match connections {
                Connections::Brief => _ = timeout(CONNECTION_TIMEOUT, connection).await,
                Connections::KeptAlive => connection.await,
            }
            drop(slot);
        });
    }
}

/// Errors are not reported: they mean that the client has gone, or has been refused.
async fn serve_connection(mut stream: TcpStream, routes: Router, connections: Connections) {
    let _ = stream.set_nodelay(true);
    let served = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(READ_TIMEOUT)
        .max_header_size(MAX_HEAD_BYTES)
        .keep_alive(connections == Connections::KeptAlive)
        // Blocking work cannot be cancelled, so it keeps its connection's slot even if the client
        // leaves.
        .half_close(true)
        // A script may look for `Location:` as it is spelt.
        .title_case_headers(true)
        .serve_connection(TokioIo::new(&mut stream), TowerToHyperService::new(routes))
        .await;
    if served.is_err_and(|error| error.is_timeout()) {
        return;
    }

    // Closing with input unread would reset the connection, and lose the answer.
    if stream.shutdown().await.is_ok() {
        let mut unread = stream.take(MAX_HEAD_BYTES as u64);
        let mut sink = tokio::io::sink();
        let _ = timeout(READ_TIMEOUT, tokio::io::copy(&mut unread, &mut sink)).await;
    }
}

async fn add_common_headers(mut response: Response) -> Response {
    for (name, value) in COMMON_HEADERS {
        let value = HeaderValue::from_static(value);
        response.headers_mut().insert(name, value);
    }
    response
}

/// Any other name may be that of a web site which has pointed itself at this computer.
async fn require_local_host(request: Request, next: Next) -> Response {
    if has_local_host(&request) {
        next.run(request).await
    } else {
        status_response(StatusCode::FORBIDDEN)
    }
}

fn has_local_host(request: &Request) -> bool {
    // A target that is a whole URL names a host too.
    if let Some(authority) = request.uri().authority()
        && !is_loopback(authority.as_str())
    {
        return false;
    }
    let hosts: Vec<_> = request.headers().get_all(header::HOST).iter().collect();
    match hosts[..] {
        [host] => host.to_str().is_ok_and(is_loopback),
        _ => false,
    }
}

/// Any port will do, because a tunnel may have changed it.
fn is_loopback(host: &str) -> bool {
    let name = match host.rsplit_once(':') {
        Some((name, port)) if port.parse::<u16>().is_ok() => name,
        _ => host,
    };
    ["127.0.0.1", "localhost", "[::1]"]
        .iter()
        .any(|ours| name.eq_ignore_ascii_case(ours))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_this_computers_names_are_hosts() {
        for host in [
            "127.0.0.1:8323",
            "LocalHost",
            "localhost:80",
            "[::1]",
            "[::1]:9",
        ] {
            assert!(is_loopback(host), "{host}");
        }
        for host in [
            "",
            "example.test",
            "localhost.example.test:80",
            "127.0.0.1:80@example.test",
            "localhost:x",
        ] {
            assert!(!is_loopback(host), "{host}");
        }
    }
}
