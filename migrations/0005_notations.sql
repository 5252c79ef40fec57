-- What a macro, an alias or a past roll was written in, so that switching notation changes none.
ALTER TABLE macros ADD COLUMN notation TEXT NOT NULL DEFAULT 'diceparser';
ALTER TABLE entries ADD COLUMN notation TEXT NOT NULL DEFAULT 'diceparser';
ALTER TABLE history ADD COLUMN notation TEXT NOT NULL DEFAULT 'diceparser';
