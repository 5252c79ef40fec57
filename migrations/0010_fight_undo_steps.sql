-- Each undo of a fight said in English `what` it took back: 'adding Rat1, Rat2 and 4 more'.
-- It gets a `step` and a `who` instead: "add", and {"names": ["Rat1", "Rat2"], "more": 4}.
WITH
phrases (rank, step, head, tail) AS (VALUES
    (1, 'next_turn', 'the last change of turn', ''),
    (2, 'previous_turn', 'going back a turn', ''),
    (3, 'end', 'ending the fight', ''),
    (4, 'use_cards', 'choosing cards', ''),
    (5, 'hit_points', 'the change to the hit points of ', ''),
    (6, 'conditions', 'the change to the conditions of ', ''),
    (7, 'redraw', 'a new card for ', ''),
    (8, 'bring_sheet', 'bringing ', '''s sheet'),
    (9, 'add', 'adding ', ''),
    (10, 'set', 'changing ', ''),
    (11, 'remove', 'removing ', ''),
    (12, 'join', '', ' joining')),
undos AS (
    SELECT owner, name, key AS place, value AS undo, value ->> 'what' AS what
    FROM documents, json_each(body, '$.undo') WHERE kind = 'fight'),
-- Beside min(), SQLite takes the other columns from the row that has the minimum.
steps AS (
    SELECT owner, name, place, undo, step, min(rank),
        substr(what, length(head) + 1, length(what) - length(head) - length(tail)) AS who
    FROM undos JOIN phrases ON what GLOB head || iif(rank <= 4, '', '*') || tail
    GROUP BY owner, name, place),
counts AS (
    SELECT *, iif(who GLOB '* more', rtrim(substr(who, 1, length(who) - 5), '0123456789'), '') AS lead
    FROM steps),
lists AS (
    SELECT owner, name, place, undo, step,
        iif(lead GLOB '* and ', substr(lead, 1, length(lead) - 5), who) AS names,
        iif(lead GLOB '* and ', CAST(substr(who, length(lead) + 1) AS INTEGER), 0) AS more
    FROM counts),
fights AS MATERIALIZED (
    SELECT owner, name, json_group_array(json_set(json_remove(undo, '$.what'),
        '$.step', step,
        '$.who.names', json(iif(names = '', '[]', '[' || replace(json_quote(names), ', ', '","') || ']')),
        '$.who.more', more) ORDER BY place) AS undo
    FROM lists GROUP BY owner, name)
UPDATE documents SET body = json_set(body, '$.undo', json(fights.undo))
FROM fights WHERE (documents.owner, kind, documents.name) = (fights.owner, 'fight', fights.name);
