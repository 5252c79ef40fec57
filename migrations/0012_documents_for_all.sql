-- Profiles, macros, undo steps, games and logs become documents.
-- postgres/0001_schema.sql shows and explains the tables that result.
DROP INDEX documents_by_kind;
DELETE FROM changes;
DELETE FROM sqlite_sequence WHERE name = 'changes';

INSERT INTO documents (owner, kind, name, version, body)
SELECT owner, 'profile', '', abs(random() / 4), json_object(
    'variables', json_group_object(name, value) FILTER (WHERE kind = 'variable'),
    'settings', json_group_object(name, value) FILTER (WHERE kind = 'setting'),
    'systems', json_group_array(name) FILTER (WHERE kind = 'system'),
    'open_logs', json_group_object(name, value) FILTER (WHERE kind = 'log'),
    'aliases', json_group_object(name, json_object('commands', value, 'notation', notation, 'author',
        json(CASE WHEN author IS NULL THEN '"unknown"' WHEN author = 'manager' THEN '"manager"'
            ELSE json_object('member', author) END))) FILTER (WHERE kind = 'alias'))
FROM (
    SELECT owner, kind, name, value, notation, author FROM entries
    UNION ALL
    SELECT community, 'log', iif(community GLOB '*:dm', community, channel),
        printf('%010d', max(id)), NULL, NULL
    FROM logs WHERE is_open GROUP BY 1, 3)
GROUP BY owner;

CREATE TEMPORARY VIEW listed_macros AS
SELECT owner, position, json_object('pattern', pattern, 'command', command,
    'regex', json(iif(is_regex, 'true', 'false')), 'comment', comment, 'notation', notation) AS macro
FROM macros;

INSERT INTO documents (owner, kind, name, version, body)
SELECT owner, 'macros', '', abs(random() / 4), json_group_array(json(macro) ORDER BY position)
FROM listed_macros GROUP BY owner;

-- An undo step was a splice, and becomes the whole list that the splice leads to.
INSERT INTO documents (owner, kind, name, version, body)
SELECT undo.owner, 'undo', 'macros', abs(random() / 4), json_object('name', '', 'at', 0, 'value', json((
    SELECT json_group_array(json(macro) ORDER BY part, position) FROM (
        SELECT iif(position < splice ->> 'at', 1, 3) AS part, position, macro FROM listed_macros
        WHERE owner = undo.owner
            AND (position < splice ->> 'at' OR position >= (splice ->> 'at') + (splice ->> 'remove'))
        UNION ALL
        SELECT 2, key, value FROM json_each(splice, '$.insert')))))
FROM macro_undo AS undo WHERE json_valid(splice);

UPDATE documents SET kind = 'undo', name = 'table',
    body = json_object('name', body ->> 'name', 'at', 0, 'value', body -> 'table')
WHERE kind = 'table undo' AND json_valid(body);

UPDATE documents SET kind = 'undo', name = 'character', body = json_object(
    'name', body ->> '$.character.name', 'at', body ->> 'at', 'value', body -> 'character')
WHERE kind = 'deleted character' AND json_valid(body);

-- Both players of a duel get a copy of it.
INSERT INTO documents (owner, kind, name, version, expires_at, body)
SELECT owner, 'game', kind || ' ' || channel, abs(random() / 4), moved_at + 7 * 86400, json_object(
    'stamp', json_object('id', id, 'version', version), 'kind', kind,
    'channel', channel, 'community', community, 'player', player, 'player_name', player_name,
    'rival', rival, 'rival_name', rival_name, 'state', json(iif(json_valid(state), state, '{}')),
    'board', board, 'board_days', iif(board GLOB 'keys daily *', 30, NULL),
    'has_begun', json(iif(has_begun, 'true', 'false')),
    'is_rivals_turn', json(iif(is_rivals_turn, 'true', 'false')), 'moved_at', moved_at)
FROM (
    SELECT player AS owner, * FROM games
    UNION ALL
    SELECT rival, * FROM games WHERE rival IS NOT NULL AND kind != 'challenge');

INSERT INTO documents (owner, kind, name, version, expires_at, body)
SELECT person, 'daily try', '', abs(random() / 4), (day + 2) * 86400, json_object('day', day)
FROM daily_tries;

ALTER TABLE game_records ADD COLUMN expires_at INTEGER;
UPDATE game_records SET expires_at = played_at + 30 * 86400 WHERE board GLOB 'keys daily *';

CREATE TEMPORARY VIEW owned_logs AS
SELECT *, iif(community GLOB '*:dm', community, channel) AS owner FROM logs;

INSERT INTO documents (owner, kind, name, version, expires_at, body)
SELECT owner, 'log', printf('%010d', id), abs(random() / 4), expires_at, json_object(
    'channel', owner, 'community', community, 'number', id, 'started_at', id, 'name', name,
    'is_open', json(iif(is_open, 'true', 'false')), 'chain', json(iif(json_valid(state), state, '{}')),
    'lines', lines, 'bytes', bytes)
FROM owned_logs;

CREATE TABLE lines (
    owner TEXT NOT NULL,
    kind TEXT NOT NULL,
    name TEXT NOT NULL,
    position INTEGER NOT NULL,
    line TEXT NOT NULL,
    PRIMARY KEY (owner, kind, name, position),
    FOREIGN KEY (owner, kind, name) REFERENCES documents ON DELETE CASCADE
) STRICT;
INSERT INTO lines
SELECT owner, 'log', printf('%010d', id), position, line FROM owned_logs JOIN log_lines ON log = id;

CREATE TABLE mentions (
    owner TEXT NOT NULL,
    kind TEXT NOT NULL,
    name TEXT NOT NULL,
    mentioned TEXT NOT NULL,
    PRIMARY KEY (owner, kind, name, mentioned),
    FOREIGN KEY (owner, kind, name) REFERENCES documents ON DELETE CASCADE
) STRICT, WITHOUT ROWID;
CREATE INDEX mentions_by_id ON mentions (mentioned, kind);

-- Ids stand in these fields, and in the pairs of a roster and of an address.
INSERT OR IGNORE INTO mentions
SELECT owner, kind, name, atom FROM documents, json_tree(iif(json_valid(body), body, '{}'))
WHERE atom != owner AND type = 'text' AND CASE kind
    WHEN 'profile' THEN key = 'member' AND path GLOB '*.author'
    WHEN 'game' THEN key IN ('player', 'rival') AND path = '$'
    WHEN 'pig duel' THEN key = 'rival'
    WHEN 'fight' THEN key IN ('opener', 'id')
    WHEN 'deck' THEN key IN ('maker', 'holder')
    WHEN 'game masters' THEN key = 'id' AND path GLOB '*.people*'
    WHEN 'secret roll' THEN key = 'id' AND path GLOB '*.witnesses.person'
    WHEN 'roster' THEN key = 0
    WHEN 'irc address' THEN key = 1
    WHEN 'irc passcode' THEN key = 'guest'
END AND kind IN ('profile', 'game', 'pig duel', 'fight', 'deck', 'game masters', 'secret roll',
    'roster', 'irc address', 'irc passcode');
INSERT INTO mentions
SELECT owner, kind, name, 'game:' || (body ->> '$.stamp.id') FROM documents WHERE kind = 'game';

ALTER TABLE hash_key RENAME TO binary_hash_key;
CREATE TABLE hash_key (hex TEXT NOT NULL) STRICT;
INSERT INTO hash_key SELECT lower(hex(key)) FROM binary_hash_key;

DROP VIEW listed_macros;
DROP VIEW owned_logs;
DROP TABLE binary_hash_key;
DROP TABLE entries;
DROP TABLE macros;
DROP TABLE macro_undo;
DROP TABLE games;
DROP TABLE daily_tries;
DROP TABLE log_lines;
DROP TABLE logs;
