//! The database's schema, embedded in the program.

use std::sync::LazyLock;

use include_dir::{Dir, File, include_dir};
use sqlx::SqlStr;
use sqlx::migrate::{Migration, MigrationType, Migrator};

/// sqlx's own `migrate!` cannot embed a crate's root folder.
static FOLDER: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR");

/// Has each `NUMBER_description.sql` of this folder. A migration that has been released is never
/// edited, as databases hold its checksum.
pub static MIGRATOR: LazyLock<Migrator> =
    LazyLock::new(|| Migrator::with_migrations(FOLDER.files().filter_map(migration).collect()));

fn migration(file: &'static File<'static>) -> Option<Migration> {
    let (number, description) = file.path().to_str()?.strip_suffix(".sql")?.split_once('_')?;
    let (description, sql) =
        (description.replace('_', " "), SqlStr::from_static(file.contents_utf8()?));
    Some(Migration::new(
        number.parse().ok()?,
        description.into(),
        MigrationType::Simple,
        sql,
        false,
    ))
}
