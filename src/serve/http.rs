//! As much HTTP as a preview needs: `GET` and `HEAD` on loopback, one request to a connection.
//!
//! Each connection has a thread, since a page keeps one open to wait for news. Their number, the size
//! of a request and the time to send it are all bounded.

use std::io::{self, Read, Write};
use std::net::{Ipv4Addr, SocketAddr, TcpListener, TcpStream};
use std::sync::Arc;
use std::thread;
use std::time::Duration;

use crate::diagnostic::Fault;

const PORTS_TRIED: u16 = 20;
const MAX_CONNECTIONS: usize = 200;
/// Cookies of other programs on localhost come with every request.
const MAX_REQUEST_BYTES: usize = 64 << 10;
const PATIENCE: Duration = Duration::from_secs(20);

pub struct Response {
    pub status: &'static str,
    /// The content type, or where a redirection leads.
    pub header: String,
    pub body: Box<dyn Read>,
    pub length: u64,
}

impl Response {
    pub fn new(status: &'static str, kind: &str, body: impl Into<Vec<u8>>) -> Self {
        let body = body.into();
        let length = body.len() as u64;
        Self {
            status,
            header: format!("Content-Type: {kind}"),
            body: Box::new(io::Cursor::new(body)),
            length,
        }
    }

    pub fn refusal(status: &'static str) -> Self {
        Self::new(status, "text/plain", status)
    }

    pub fn redirection(location: &str) -> Self {
        Self {
            header: format!("Location: {location}"),
            ..Self::refusal("302 Found")
        }
    }
}

/// On `port`, or else on the next that is free, or else on any.
pub fn listen(port: u16) -> Result<(TcpListener, SocketAddr), Fault> {
    let bind = |port| TcpListener::bind((Ipv4Addr::LOCALHOST, port));
    let listener = (port..=port.saturating_add(PORTS_TRIED)).find_map(|port| bind(port).ok());
    let listener = listener.map_or_else(|| bind(0), Ok);
    listener
        .and_then(|listener| listener.local_addr().map(|address| (listener, address)))
        .map_err(|error| {
            Fault::new(format!("cannot listen on this computer: {error}"))
                .hint("allow lifedoc in the firewall, or use `lifedoc build --open`")
        })
}

/// Answers requests for ever. `respond` is given each one's path and query.
pub fn answer(listener: &TcpListener, respond: impl Fn(&str) -> Response + Send + Sync + 'static) {
    let respond = Arc::new(respond);
    loop {
        // Each connection holds a reference. Those over the limit wait their turn in the system's queue.
        let accepted = (Arc::strong_count(&respond) <= MAX_CONNECTIONS).then(|| listener.accept());
        let Some(Ok((stream, _))) = accepted else {
            thread::sleep(Duration::from_millis(20));
            continue;
        };
        let respond = respond.clone();
        // A browser that has gone away is no fault.
        let _ = thread::Builder::new().spawn(move || converse(stream, &*respond));
    }
}

fn converse(mut stream: TcpStream, respond: &impl Fn(&str) -> Response) -> io::Result<()> {
    stream.set_read_timeout(Some(PATIENCE))?;
    stream.set_write_timeout(Some(PATIENCE))?;
    stream.set_nodelay(true)?;
    let (mut bytes, mut chunk) = (Vec::new(), [0; 4096]);
    let (response, has_body) = loop {
        match stream.read(&mut chunk)? {
            0 => return Ok(()),
            count => bytes.extend(&chunk[..count]),
        }
        let mut headers = [httparse::EMPTY_HEADER; 100];
        let mut request = httparse::Request::new(&mut headers);
        match request.parse(&bytes) {
            Ok(httparse::Status::Complete(_)) => {
                break (judge(&request, respond), request.method != Some("HEAD"));
            }
            Ok(httparse::Status::Partial) if bytes.len() < MAX_REQUEST_BYTES => {}
            _ => break (Response::refusal("400 Bad Request"), true),
        }
    };
    let Response {
        status,
        header,
        body,
        length,
    } = response;
    let head = format!(
        "HTTP/1.1 {status}\r\n{header}\r\nContent-Length: {length}\r\nCache-Control: no-store\r\nConnection: close\r\n\
         X-Content-Type-Options: nosniff\r\nCross-Origin-Resource-Policy: same-origin\r\n\r\n"
    );
    stream.write_all(head.as_bytes())?;
    io::copy(
        &mut body.take(if has_body { length } else { 0 }),
        &mut stream,
    )?;
    // Closing with input unread would reset the connection, and lose the answer.
    stream.shutdown(std::net::Shutdown::Write)?;
    io::copy(&mut stream.take(MAX_REQUEST_BYTES as u64), &mut io::sink()).map(drop)
}

fn judge(request: &httparse::Request, respond: &impl Fn(&str) -> Response) -> Response {
    let mut hosts = request
        .headers
        .iter()
        .filter(|header| header.name.eq_ignore_ascii_case("host"));
    let is_ours = hosts
        .next()
        .is_some_and(|host| is_loopback(&String::from_utf8_lossy(host.value)));
    match request.method {
        _ if !is_ours || hosts.next().is_some() => Response::refusal("403 Forbidden"),
        Some("GET" | "HEAD") => respond(request.path.unwrap_or_default()),
        _ => Response {
            header: "Allow: GET, HEAD".into(),
            ..Response::refusal("405 Method Not Allowed")
        },
    }
}

/// Any other name may be a web site that has pointed itself at this computer. Any port will do, for tunnels.
fn is_loopback(host: &str) -> bool {
    let name = host
        .rsplit_once(':')
        .filter(|(_, port)| port.parse::<u16>().is_ok())
        .map_or(host, |(name, _)| name);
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
