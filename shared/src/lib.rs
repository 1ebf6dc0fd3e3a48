//! The rules of Tileflow.
