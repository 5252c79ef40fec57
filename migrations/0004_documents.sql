-- State that changes often and is read whole. The store does not know what a body means.
CREATE TABLE documents (
    -- A person, a channel or a community.
    owner TEXT NOT NULL,
    kind TEXT NOT NULL,
    -- Tells an owner's documents of one kind apart.
    name TEXT NOT NULL,
    -- Grows with each change, which is made only to the version that it was worked out from. It
    -- starts at random, so that a document that was deleted and made again is not taken for the old one.
    version INTEGER NOT NULL,
    -- In seconds since 1970, or never.
    expires_at INTEGER,
    -- JSON.
    body TEXT NOT NULL,
    PRIMARY KEY (owner, kind, name)
) STRICT;
CREATE INDEX documents_by_expiry ON documents (expires_at) WHERE expires_at IS NOT NULL;

INSERT INTO documents (owner, kind, name, version, expires_at, body)
SELECT person, 'secret roll', channel, 1, rolled_at + 30 * 86400,
    json_object('command', command, 'result', result, 'text', outcome)
FROM secret_rolls;
DROP TABLE secret_rolls;
