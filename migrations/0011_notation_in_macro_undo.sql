-- Every macro in an undo step names its notation, as the macros themselves do.
UPDATE macro_undo SET splice = json_set(splice, '$.insert', json((
    SELECT json_group_array(json_insert(value, '$.notation', 'diceparser'))
    FROM json_each(splice, '$.insert')
))) WHERE json_valid(splice);
