//! Converts between the database's rows and our types. sqlx's derives do the same, but need a
//! second build of sqlx and SQLite for the compiler.

use sqlx::Row;
use sqlx::error::BoxDynError;
use sqlx::sqlite::SqliteRow;

/// Implements [`sqlx::FromRow`]. Each field before the `;` is read from the column of its name, and
/// each field after it is worked out from the row.
macro_rules! from_row {
    (|$row:ident| $struct:ident { $($field:ident),* $(; $($other:ident: $value:expr),*)? }) => {
        impl sqlx::FromRow<'_, sqlx::sqlite::SqliteRow> for $struct {
            fn from_row($row: &sqlx::sqlite::SqliteRow) -> sqlx::Result<Self> {
                use sqlx::Row as _;
                Ok(Self { $($field: $row.try_get(stringify!($field))?,)* $($($other: $value),*)? })
            }
        }
    };
}

/// Gives an enum the names that stand for its variants in a column of text.
macro_rules! stored_names {
    ($enum:ident { $($variant:ident => $name:literal),* }) => {
        impl $enum {
            pub(crate) fn stored_name(self) -> &'static str {
                match self { $(Self::$variant => $name),* }
            }
        }

        impl TryFrom<String> for $enum {
            type Error = sqlx::Error;

            fn try_from(name: String) -> sqlx::Result<Self> {
                match &*name {
                    $($name => Ok(Self::$variant),)*
                    _ => Err(sqlx::Error::Decode(format!("the kind {name} is unknown").into())),
                }
            }
        }
    };
}

pub(crate) use from_row;
pub(crate) use stored_names;

/// Reads a column of text as the type that it stands for.
pub fn parsed<T>(row: &SqliteRow, column: &str) -> sqlx::Result<T>
where
    T: TryFrom<String, Error: Into<BoxDynError>>,
{
    T::try_from(row.try_get(column)?).map_err(|error| sqlx::Error::Decode(error.into()))
}
