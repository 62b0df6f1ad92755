//! The engine for models.
