CREATE TABLE rooms (
    code      TEXT PRIMARY KEY,
    kind      TEXT NOT NULL,
    deadline  INTEGER,
    active_at INTEGER NOT NULL,
    is_used   INTEGER NOT NULL
) WITHOUT ROWID;
CREATE INDEX rooms_by_deadline ON rooms (deadline) WHERE deadline IS NOT NULL;
CREATE INDEX rooms_by_age ON rooms (is_used, active_at);

-- The primary key is what stops two writers from both continuing a room.
CREATE TABLE log (
    room     TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    position INTEGER NOT NULL,
    batch    TEXT NOT NULL,
    PRIMARY KEY (room, position)
) WITHOUT ROWID;

CREATE TABLE checkpoints (
    room     TEXT PRIMARY KEY REFERENCES rooms ON DELETE CASCADE,
    position INTEGER NOT NULL,
    version  INTEGER NOT NULL,
    state    TEXT NOT NULL
);

-- The rest is for players' lists, and is written in the same transaction as the batch that it follows from.
CREATE TABLE listings (
    room        TEXT PRIMARY KEY REFERENCES rooms ON DELETE CASCADE,
    glance      TEXT NOT NULL,
    waiting_for TEXT NOT NULL,
    updated_at  INTEGER NOT NULL
) WITHOUT ROWID;

CREATE TABLE members (
    room   TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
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
