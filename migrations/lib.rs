//! The database's schema, embedded in the program.

use std::sync::LazyLock;

use include_dir::{Dir, File, include_dir};
use sqlx::SqlStr;
use sqlx::migrate::{Migration, MigrationType, Migrator};

/// sqlx's own `migrate!` cannot embed a crate's root folder.
static FOLDER: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR");

/// Has each `NUMBER_description.sql` of this folder. A migration that has been released is never
/// edited, as databases hold its checksum.
pub static SQLITE: LazyLock<Migrator> = LazyLock::new(|| migrator(&FOLDER));

/// Has the migrations in `postgres/`, which lead to the same tables.
pub static POSTGRES: LazyLock<Migrator> = LazyLock::new(|| {
    let mut migrator = migrator(FOLDER.get_dir("postgres").expect("the folder is embedded"));
    // Under sqlx's usual name, another program's migrations would be taken for ours.
    migrator.dangerous_set_table_name("dicebot_migrations");
    migrator
});

fn migrator(folder: &'static Dir<'static>) -> Migrator {
    Migrator::with_migrations(folder.files().filter_map(migration).collect())
}

fn migration(file: &'static File<'static>) -> Option<Migration> {
    let (number, description) =
        file.path().file_name()?.to_str()?.strip_suffix(".sql")?.split_once('_')?;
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
