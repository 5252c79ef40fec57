-- A fight's undo steps may now hold a combatant's status alone, which earlier releases cannot read.
-- No table changes. This migration only makes those releases refuse the database.
SELECT 1;
