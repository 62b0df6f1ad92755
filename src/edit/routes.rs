//! The notebook's files, and the one address that takes its messages. Only files that are built in
//! are served, so nothing in a course can run as a part of the page.

use std::sync::Arc;

use axum::body::{HttpBody, to_bytes};
use axum::extract::{Path, Request, State};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Router, middleware};

use super::guard::{Secret, admit};
use super::session::Session;
use crate::export::BUILT_IN;
use crate::serve::status_response;

/// Every file of `notebook/`, by its path there.
const PAGE_FILES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/notebook.rs"));

/// The save of a lesson of 32 MB carries two texts, and perhaps its bytes as base64.
/// `notebook/http-host.js` has the same limit.
const MAX_MESSAGE_BYTES: usize = 128 << 20;

/// The secret, which the guard has checked, and a file's name.
type Named = Path<(String, String)>;

pub fn router(session: Session, secret: Secret) -> Router {
    Router::new()
        .route(
            "/{secret}/notebook/",
            get(async || {
                let html = [(header::CONTENT_TYPE, "text/html; charset=utf-8")];
                (html, find(PAGE_FILES, "index.html").unwrap_or_default())
            }),
        )
        .route(
            "/{secret}/notebook/{*name}",
            get(async |Path((_, name)): Named| script_or_style(PAGE_FILES, &name)),
        )
        .route(
            "/{secret}/templates/{*name}",
            get(async |Path((_, name)): Named| script_or_style(BUILT_IN, &name)),
        )
        .route("/{secret}/messages", post(message))
        .fallback(async || status_response(StatusCode::NOT_FOUND))
        .layer(middleware::from_fn_with_state(secret, admit))
        .with_state(Arc::new(session))
}

fn find(files: &[(&str, &'static str)], name: &str) -> Option<&'static str> {
    files.iter().find(|file| file.0 == name).map(|file| file.1)
}

fn script_or_style(files: &[(&str, &'static str)], name: &str) -> Response {
    let (media_type, text) = match (name.rsplit('.').next(), find(files, name)) {
        (Some("css"), Some(text)) => ("text/css; charset=utf-8", text),
        (Some("js"), Some(text)) => ("text/javascript; charset=utf-8", text),
        _ => return status_response(StatusCode::NOT_FOUND),
    };
    ([(header::CONTENT_TYPE, media_type)], text).into_response()
}

async fn message(State(session): State<Arc<Session>>, request: Request) -> Response {
    // A form cannot send JSON, and another page's script would need a leave that is never given.
    if !is_json(&request) {
        return status_response(StatusCode::UNSUPPORTED_MEDIA_TYPE);
    }
    // The hint is the Content-Length, if there is one.
    if request.body().size_hint().lower() > MAX_MESSAGE_BYTES as u64 {
        return status_response(StatusCode::PAYLOAD_TOO_LARGE);
    }
    let Ok(body) = to_bytes(request.into_body(), MAX_MESSAGE_BYTES).await else {
        return status_response(StatusCode::PAYLOAD_TOO_LARGE);
    };
    match tokio::task::spawn_blocking(move || session.answer(&body)).await {
        Ok(reply) => ([(header::CONTENT_TYPE, "application/json")], reply).into_response(),
        Err(_) => status_response(StatusCode::INTERNAL_SERVER_ERROR),
    }
}

fn is_json(request: &Request) -> bool {
    let value = request.headers().get(header::CONTENT_TYPE);
    let media_type = value.and_then(|value| value.to_str().ok()?.split(';').next());
    media_type.is_some_and(|name| name.trim().eq_ignore_ascii_case("application/json"))
}
