//! The language of models.
