//! Who may use the notebook: a page that was opened at this run's secret address, and no other.
//!
//! The secret is in the path rather than a cookie, since cookies go to every port of a host.

use std::fmt;
use std::hint::black_box;

use axum::extract::{Request, State};
use axum::http::{HeaderMap, HeaderValue, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

use crate::diagnostic::Fault;

const NO_SECRET: &str = "This address does not open the notebook. lifedoc makes a new one each \
    time it starts: use the whole address that it shows, or start lifedoc again.\n";

/// A PDF is shown from a blob in a frame, where browsers count its viewer as an object.
const POLICY: &str = "default-src 'none'; script-src 'self'; connect-src 'self'; \
    style-src 'self' 'unsafe-inline'; img-src data: blob:; font-src data:; \
    frame-src blob:; object-src blob:; base-uri 'none'; form-action 'none'";

const HEADERS: [(&str, &str); 3] = [
    ("content-security-policy", POLICY),
    ("referrer-policy", "no-referrer"),
    // Not the policy's `frame-ancestors`, which the page's own blob frames would inherit.
    ("x-frame-options", "DENY"),
];

#[derive(Clone)]
pub struct Secret(String);

impl Secret {
    pub fn new() -> Result<Self, Fault> {
        let mut bytes = [0; 16];
        getrandom::fill(&mut bytes)
            .map_err(|error| Fault::new(format!("cannot make a secret address: {error}")))?;
        Ok(Self(format!("{:032x}", u128::from_le_bytes(bytes))))
    }

    /// Takes as long however much of the guess is right.
    fn is(&self, guess: &str) -> bool {
        let pairs = self.0.bytes().zip(guess.bytes());
        let difference = pairs.fold(0, |sum, (a, b)| black_box(sum | (a ^ b)));
        guess.len() == self.0.len() && difference == 0
    }
}

impl fmt::Display for Secret {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

/// Stands before every route, and before the answer that there is none.
pub async fn admit(State(secret): State<Secret>, request: Request, next: Next) -> Response {
    let guess = request.uri().path().split('/').nth(1).unwrap_or_default();
    let mut response = if !secret.is(guess) {
        (StatusCode::FORBIDDEN, NO_SECRET).into_response()
    } else if !has_own_origin(request.headers()) {
        let refusal = "Only the notebook's own page may ask this.\n";
        (StatusCode::FORBIDDEN, refusal).into_response()
    } else {
        next.run(request).await
    };
    for (name, value) in HEADERS {
        let value = HeaderValue::from_static(value);
        response.headers_mut().insert(name, value);
    }
    response
}

/// A browser names the origin of every POST, so a request without one comes from no other page.
/// The server has already checked that the host is this computer.
fn has_own_origin(headers: &HeaderMap) -> bool {
    let host = headers.get(header::HOST).map(HeaderValue::as_bytes);
    let own = [b"http://", host.unwrap_or_default()].concat();
    let mut origins = headers.get_all(header::ORIGIN).iter();
    origins.all(|origin| origin.as_bytes() == own)
}
