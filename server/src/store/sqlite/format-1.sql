-- A move changes a room's row and adds one to the log, and a commit costs as many pages as it touches. So both tables
-- are in the order of time, where the rows of all the rooms in play lie together, and the log has no index by room.
CREATE TABLE rooms (
    id          INTEGER PRIMARY KEY,
    code        TEXT NOT NULL UNIQUE,
    kind        TEXT NOT NULL,
    deadline    INTEGER,
    active_at   INTEGER NOT NULL DEFAULT 0,
    is_used     INTEGER NOT NULL DEFAULT 0,
    -- The position and the id of the latest batch. The position is what stops two writers from both continuing a room.
    head        INTEGER NOT NULL DEFAULT 0,
    last        INTEGER,
    waiting_for TEXT NOT NULL DEFAULT '',
    updated_at  INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX rooms_by_deadline ON rooms (deadline) WHERE deadline IS NOT NULL;
CREATE INDEX rooms_by_age ON rooms (is_used, active_at);

-- Each batch names the one before it in its room.
CREATE TABLE log (
    id       INTEGER PRIMARY KEY,
    previous INTEGER,
    room     TEXT NOT NULL,
    position INTEGER NOT NULL,
    batch    TEXT NOT NULL
);

CREATE TRIGGER log_goes_with_its_room AFTER DELETE ON rooms BEGIN
    DELETE FROM log WHERE room = old.code AND id IN (
        WITH RECURSIVE chain (id) AS (VALUES (old.last) UNION SELECT previous FROM log JOIN chain USING (id))
        SELECT id FROM chain
    );
END;

CREATE TABLE checkpoints (
    room     TEXT PRIMARY KEY REFERENCES rooms (code) ON DELETE CASCADE,
    position INTEGER NOT NULL,
    version  INTEGER NOT NULL,
    state    TEXT NOT NULL
);

-- The rest is for players' lists, and is written in the same transaction as the batch that it follows from.
CREATE TABLE glances (
    room   TEXT PRIMARY KEY REFERENCES rooms (code) ON DELETE CASCADE,
    glance TEXT NOT NULL
) WITHOUT ROWID;

CREATE TABLE members (
    room   TEXT NOT NULL REFERENCES rooms (code) ON DELETE CASCADE,
    player TEXT NOT NULL,
    PRIMARY KEY (room, player)
) WITHOUT ROWID;
CREATE INDEX members_by_player ON members (player);

CREATE TABLE results (
    player     TEXT NOT NULL,
    started_at INTEGER NOT NULL,
    room       TEXT NOT NULL,
    round      INTEGER NOT NULL,
    played     TEXT NOT NULL,
    PRIMARY KEY (player, started_at, room, round)
) WITHOUT ROWID;
CREATE INDEX results_by_age ON results (started_at);

-- Rooms that the operator deleted. A running server follows the numbers, so none is ever used twice.
CREATE TABLE deletions (
    number     INTEGER PRIMARY KEY AUTOINCREMENT,
    code       TEXT NOT NULL UNIQUE,
    deleted_at INTEGER NOT NULL
);
CREATE INDEX deletions_by_age ON deletions (deleted_at);

-- One row, which the health check writes over.
CREATE TABLE probe (
    id     INTEGER PRIMARY KEY,
    filler BLOB NOT NULL
);
