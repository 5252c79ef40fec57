-- A community with game masters says so in its profile, which is cached.
INSERT OR IGNORE INTO entries (owner, kind, name, value)
    SELECT owner, 'setting', 'game masters', 'on' FROM documents WHERE kind = 'game masters';

-- Who wrote an alias: 'manager', a person's id, or NULL if that is not known.
ALTER TABLE entries ADD COLUMN author TEXT;
CREATE INDEX entries_by_author ON entries (author) WHERE author IS NOT NULL;
-- Only managers can write aliases, unless a community has let everyone.
UPDATE entries SET author = 'manager' WHERE kind = 'alias' AND owner NOT IN
    (SELECT owner FROM entries WHERE (kind, name, value) = ('setting', 'macros', 'everyone'));
