//! Serves the notebook, and keeps its course on disk.

mod routes;
mod store;

use std::path::Path;

use self::store::DiskStore;
use crate::diagnostic::Fault;
use crate::project::CourseRoot;
use crate::serve::Server;

/// Returns only if the notebook cannot start. `ready` is given its address.
pub fn edit(path: &Path, port: u16, ready: impl FnOnce(String)) -> Result<(), Fault> {
    let root = CourseRoot::find(path, None, Vec::new)?;
    let server = Server::bind(port)?;
    ready(format!("http://{}/secret/notebook/", server.address()));
    server.run(routes::router(DiskStore::new(root)));
    Ok(())
}
