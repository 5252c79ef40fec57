-- One row. Addresses and passcodes on IRC are stored only as hashes with this key, so that they
-- cannot be looked up in a table made for another database.
CREATE TABLE hash_key (key BLOB NOT NULL) STRICT;
INSERT INTO hash_key VALUES (randomblob(32));
