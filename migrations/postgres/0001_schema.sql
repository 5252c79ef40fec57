-- SQLite has the same tables, with `changes` in the place of `receipts`. Times are in seconds since 1970.
-- Ids of people, channels and communities are texts such as 'discord:user:42' or 'irc:libera:#dice'.
-- Keys sort by their bytes, as they do in SQLite.

-- All state that is read and replaced whole. The database does not know what a body means.
CREATE TABLE documents (
    -- A person, a channel or a community.
    owner TEXT COLLATE "C" NOT NULL,
    kind TEXT COLLATE "C" NOT NULL,
    -- The name tells an owner's documents of one kind apart.
    name TEXT COLLATE "C" NOT NULL,
    -- The version grows with each change, which is made only to the version that it was worked out from.
    -- It starts at random, so that a document that was deleted and made again is not taken for the old one.
    version BIGINT NOT NULL,
    expires_at BIGINT,
    -- The body is JSON.
    body TEXT NOT NULL,
    PRIMARY KEY (owner, kind, name)
);
CREATE INDEX documents_by_expiry ON documents (expires_at) WHERE expires_at IS NOT NULL;

-- The ids that a document holds beside its owner's, by which `!forgetme` finds it.
CREATE TABLE mentions (
    owner TEXT COLLATE "C" NOT NULL,
    kind TEXT COLLATE "C" NOT NULL,
    name TEXT COLLATE "C" NOT NULL,
    mentioned TEXT COLLATE "C" NOT NULL,
    PRIMARY KEY (owner, kind, name, mentioned),
    FOREIGN KEY (owner, kind, name) REFERENCES documents ON DELETE CASCADE
);
CREATE INDEX mentions_by_id ON mentions (mentioned, kind);

-- Lines that are only ever added to a document, as to a log of rolls.
CREATE TABLE lines (
    owner TEXT COLLATE "C" NOT NULL,
    kind TEXT COLLATE "C" NOT NULL,
    name TEXT COLLATE "C" NOT NULL,
    position BIGINT NOT NULL,
    line TEXT NOT NULL,
    PRIMARY KEY (owner, kind, name, position),
    FOREIGN KEY (owner, kind, name) REFERENCES documents ON DELETE CASCADE
);

CREATE TABLE history (
    id BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    channel TEXT COLLATE "C" NOT NULL,
    person TEXT COLLATE "C" NOT NULL,
    name TEXT NOT NULL,
    command TEXT NOT NULL,
    notation TEXT NOT NULL,
    result TEXT NOT NULL,
    rolled_at BIGINT NOT NULL
);
CREATE INDEX history_by_channel ON history (channel, id);
CREATE INDEX history_by_person ON history (person, id);

-- A board is a leaderboard's name, such as 'pig mk', 'keys hard' or 'keys daily 20000'.
CREATE TABLE game_records (
    community TEXT COLLATE "C" NOT NULL,
    board TEXT COLLATE "C" NOT NULL,
    person TEXT COLLATE "C" NOT NULL,
    name TEXT NOT NULL,
    wins BIGINT NOT NULL,
    losses BIGINT NOT NULL,
    fewest_steps BIGINT,
    played_at BIGINT NOT NULL,
    expires_at BIGINT,
    PRIMARY KEY (community, board, person)
);
CREATE INDEX game_records_by_person ON game_records (person);

-- Addresses and passcodes on IRC are stored only as hashes with the key in this table's one row, so
-- that they cannot be looked up in a table made for another database.
CREATE TABLE hash_key (hex TEXT NOT NULL);
INSERT INTO hash_key VALUES (replace(gen_random_uuid()::text || gen_random_uuid()::text, '-', ''));

-- Each process notes the number of its latest commit, so that it can ask after a lost connection
-- whether that commit was made.
CREATE TABLE receipts (
    process BIGINT PRIMARY KEY,
    number BIGINT NOT NULL,
    written_at TIMESTAMPTZ NOT NULL DEFAULT now()
);

-- This is SQLite's function of the same name, for arrays. With it, one statement reads or writes many
-- rows, and its text serves both databases.
CREATE FUNCTION json_each(items TEXT) RETURNS TABLE (key BIGINT, value JSONB) LANGUAGE sql IMMUTABLE AS
'SELECT place - 1, item FROM jsonb_array_elements(items::jsonb) WITH ORDINALITY AS listed (item, place)';
