-- A server of format 1 would misread what follows. One that has just been stopped takes a moment to let go.
DO $$ BEGIN
    FOR attempt IN 1..40 LOOP
        IF pg_try_advisory_xact_lock(1885434476, 1) THEN
            RETURN;
        END IF;
        PERFORM pg_sleep(0.05);
    END LOOP;
    RAISE object_in_use;
END $$;

-- The rows as they were, until the operator drops these tables.
DO $$
DECLARE
    name text;
BEGIN
    IF EXISTS (SELECT FROM parlor.rooms) OR EXISTS (SELECT FROM parlor.results) THEN
        FOREACH name IN ARRAY '{rooms, log, checkpoints, glances, members, results, deletions}'::text[] LOOP
            EXECUTE format('CREATE TABLE parlor.%I AS TABLE parlor.%I', 'format_1_' || name, name);
        END LOOP;
    END IF;
END $$;

-- The same checksum as the server's own. Changing the column's type fills it in one pass, and leaves no dead rows.
ALTER TABLE parlor.log ADD COLUMN checksum integer;
ALTER TABLE parlor.log ALTER COLUMN checksum TYPE integer USING (
    'x' || left(encode(sha256(convert_to(room || ' ' || position || ' ', 'UTF8') || batch), 'hex'), 8)
)::bit(32)::integer, ALTER COLUMN checksum SET NOT NULL;

-- A checkpoint of version 0 is a snapshot: the log before its position is deleted. Those of format 1 only saved time.
TRUNCATE parlor.checkpoints;
ALTER TABLE parlor.checkpoints ADD COLUMN checksum integer NOT NULL;

-- The batches of a room before this position, which a snapshot has replaced. They are deleted in short steps.
CREATE TABLE parlor.dropped_logs (
    room   text COLLATE "C" NOT NULL REFERENCES parlor.rooms ON DELETE CASCADE,
    before bigint NOT NULL,
    PRIMARY KEY (room, before)
);

-- What the servers keep for themselves, as JSON.
CREATE TABLE parlor.server_state (
    name  text PRIMARY KEY,
    value text NOT NULL
);

CREATE FUNCTION parlor.count_checkpoint_usage() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
    change bigint := coalesce(octet_length(new.state), 0) - coalesce(octet_length(old.state), 0);
BEGIN
    UPDATE parlor.usage SET bytes = bytes + change WHERE slot = (SELECT slot FROM parlor.usage LIMIT 1 FOR UPDATE SKIP LOCKED);
    IF NOT FOUND THEN
        INSERT INTO parlor.usage (bytes) VALUES (change);
    END IF;
    RETURN NULL;
END $$;
CREATE TRIGGER checkpoint_changes AFTER INSERT OR UPDATE OR DELETE ON parlor.checkpoints
    FOR EACH ROW EXECUTE FUNCTION parlor.count_checkpoint_usage();

-- Returns whether it deleted any. It waits for no lock, and does a bounded amount.
CREATE FUNCTION parlor.delete_dropped_batches() RETURNS boolean LANGUAGE plpgsql AS $$
DECLARE
    dropped record;
BEGIN
    SELECT * INTO dropped FROM parlor.dropped_logs LIMIT 1 FOR UPDATE SKIP LOCKED;
    IF NOT FOUND THEN
        RETURN false;
    END IF;
    DELETE FROM parlor.log WHERE ctid = ANY (ARRAY(
        SELECT ctid FROM parlor.log WHERE room = dropped.room AND position < dropped.before LIMIT 5000 FOR UPDATE SKIP LOCKED
    ));
    IF NOT FOUND THEN
        DELETE FROM parlor.dropped_logs WHERE room = dropped.room AND before = dropped.before;
    END IF;
    RETURN true;
END $$;

-- With other arguments, so that a server of format 1 that was out of touch during the upgrade can append nothing.
DROP FUNCTION parlor.append;

-- Gives the numbers, from 1, of the appends that were written. The others changed nothing.
CREATE FUNCTION parlor.append(me bigint, appends jsonb, batches bytea[], checksums integer[], states bytea[])
RETURNS bigint[] LANGUAGE plpgsql AS $$
DECLARE
    a record;
    written bigint[] := '{}';
BEGIN
    IF NOT parlor.may_write(me) THEN
        RETURN written;
    END IF;
    -- In the order of their codes, so that two groups cannot each wait for the other.
    FOR a IN
        SELECT * FROM ROWS FROM (
            jsonb_to_recordset(appends) AS (
                room text, position bigint, at bigint, kind text, deadline bigint, active_at bigint, is_used boolean,
                version bigint, state_checksum integer, glance text, waiting_for text, joined text[], gone text[], credits jsonb
            )
        ) WITH ORDINALITY ORDER BY room COLLATE "C", ordinality
    LOOP
        IF a.position = 1 AND a.kind IS NOT NULL THEN
            INSERT INTO parlor.rooms (code, kind, owner) VALUES (a.room, a.kind, me) ON CONFLICT DO NOTHING;
        END IF;
        UPDATE parlor.rooms SET
            head = a.position,
            owner = me,
            updated_at = a.at,
            waiting_for = coalesce(a.waiting_for, waiting_for),
            deadline = CASE WHEN a.kind IS NULL THEN deadline ELSE a.deadline END,
            active_at = coalesce(a.active_at, active_at),
            is_used = coalesce(a.is_used, is_used)
        WHERE code = a.room AND head = a.position - 1 AND (me IS NULL OR owner = me);
        CONTINUE WHEN NOT FOUND;
        written := written || a.ordinality;

        IF a.version IS NOT NULL THEN
            INSERT INTO parlor.checkpoints VALUES (a.room, a.position, a.version, states[a.ordinality], a.state_checksum)
            ON CONFLICT (room) DO UPDATE
            SET position = excluded.position, version = excluded.version, state = excluded.state, checksum = excluded.checksum;
        END IF;
        IF a.version = 0 THEN
            INSERT INTO parlor.dropped_logs VALUES (a.room, a.position);
        END IF;
        IF a.glance IS NOT NULL THEN
            INSERT INTO parlor.glances VALUES (a.room, a.glance) ON CONFLICT (room) DO UPDATE SET glance = excluded.glance;
        END IF;
        IF a.joined <> '{}' THEN
            INSERT INTO parlor.members SELECT a.room, unnest(a.joined) ON CONFLICT DO NOTHING;
        END IF;
        IF a.gone <> '{}' THEN
            DELETE FROM parlor.members WHERE room = a.room AND player = ANY (a.gone);
        END IF;
        IF a.credits <> '[]' THEN
            INSERT INTO parlor.results
            SELECT c ->> 0, (c ->> 1)::bigint, a.room, (c ->> 2)::bigint, c ->> 3 FROM jsonb_array_elements(a.credits) c
            ON CONFLICT (player, started_at, room, round) DO UPDATE SET played = excluded.played;
        END IF;
    END LOOP;

    INSERT INTO parlor.log
    SELECT head ->> 'room', (head ->> 'position')::bigint, batch, checksum
    FROM ROWS FROM (jsonb_array_elements(appends), unnest(batches), unnest(checksums))
        WITH ORDINALITY AS given (head, batch, checksum, number)
    WHERE number = ANY (written);
    RETURN written;
END $$;
