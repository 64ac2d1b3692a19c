-- The function `checksum` is the server's own.
ALTER TABLE log ADD COLUMN checksum INTEGER NOT NULL DEFAULT 0;
UPDATE log SET checksum = checksum(room, position, batch);

-- A checkpoint of version 0 is a snapshot: the log before its position is deleted, and the batch at its position names
-- no previous one. Those of format 1 only saved time.
DELETE FROM checkpoints;
ALTER TABLE checkpoints ADD COLUMN checksum INTEGER NOT NULL DEFAULT 0;

-- Chains of batches that no room leads to any more, with the id and the position of the latest that is left of each.
-- They are deleted in short steps, since moves wait for each step.
CREATE TABLE dropped_logs (
    room     TEXT NOT NULL,
    last     INTEGER,
    position INTEGER NOT NULL
);

DROP TRIGGER log_goes_with_its_room;
CREATE TRIGGER log_goes_with_its_room AFTER DELETE ON rooms BEGIN
    INSERT INTO dropped_logs VALUES (old.code, old.last, old.head);
END;

-- What the server keeps for itself, as JSON.
CREATE TABLE server_state (
    name  TEXT PRIMARY KEY,
    value TEXT NOT NULL
) WITHOUT ROWID;
