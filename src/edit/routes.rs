//! The notebook's files, and the one address that takes its messages.

use std::sync::Arc;

use axum::Router;
use axum::extract::{Path, Request, State};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};

use super::store::DiskStore;
use crate::export::BUILT_IN;
use crate::notebook::Notebook;
use crate::runner::Cache;
use crate::serve::status_response;

/// Every file of `notebook/`, by its path there.
const PAGE_FILES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/notebook.rs"));

type Shared = Arc<(DiskStore, Cache)>;

pub fn router(store: DiskStore) -> Router {
    Router::new()
        .route(
            "/secret/notebook/",
            get(async || file(PAGE_FILES, "index.html")),
        )
        .route(
            "/secret/notebook/{*name}",
            get(async |Path(name): Path<String>| file(PAGE_FILES, &name)),
        )
        .route(
            "/secret/templates/{*name}",
            get(async |Path(name): Path<String>| file(BUILT_IN, &name)),
        )
        .route("/secret/messages", post(message))
        .with_state(Arc::new((store, Cache::default())))
}

fn file(files: &[(&str, &'static str)], name: &str) -> Response {
    let media_type = match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        _ => "text/javascript; charset=utf-8",
    };
    match files.iter().find(|file| file.0 == name) {
        Some(&(_, text)) => ([(header::CONTENT_TYPE, media_type)], text).into_response(),
        None => status_response(StatusCode::NOT_FOUND),
    }
}

async fn message(State(shared): State<Shared>, request: Request) -> Response {
    let Ok(body) = axum::body::to_bytes(request.into_body(), 100 << 20).await else {
        return status_response(StatusCode::PAYLOAD_TOO_LARGE);
    };
    let answer = move || {
        Notebook {
            store: &shared.0,
            cache: &shared.1,
        }
        .answer(&body)
    };
    match tokio::task::spawn_blocking(answer).await {
        Ok(reply) => ([(header::CONTENT_TYPE, "application/json")], reply).into_response(),
        Err(_) => status_response(StatusCode::INTERNAL_SERVER_ERROR),
    }
}
