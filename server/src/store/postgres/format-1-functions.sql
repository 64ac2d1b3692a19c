-- Each write is one call, so a node that freezes holds no row. Each statement in a call sees all that was committed
-- before it began. `me` is the calling node's id, or null for a lone server or a command, to which every room belongs.

-- Lets a server's connection in, unless a lone server and any other would then share the database.
CREATE FUNCTION parlor.enter(line bigint, is_alone boolean) RETURNS boolean LANGUAGE plpgsql AS $$
BEGIN
    -- The connection that this one replaces is ended first, so that nothing sent on it can be committed later.
    IF NOT pg_try_advisory_lock(line) THEN
        PERFORM pg_terminate_backend(pid) FROM pg_locks
        WHERE locktype = 'advisory' AND granted AND objsubid = 1 AND (classid::bigint << 32 | objid::bigint) = line;
        PERFORM pg_advisory_lock(line);
    END IF;
    -- A server that has just been killed takes a moment to let go. To queue for the lock would hold up the nodes.
    FOR attempt IN 1..20 LOOP
        IF (CASE WHEN is_alone THEN pg_try_advisory_lock(1885434476, 1) ELSE pg_try_advisory_lock_shared(1885434476, 1) END) THEN
            RETURN true;
        END IF;
        PERFORM pg_sleep(0.05);
    END LOOP;
    RETURN false;
END $$;

CREATE FUNCTION parlor.may_write(me bigint) RETURNS boolean LANGUAGE plpgsql AS $$
BEGIN
    RETURN me IS NULL OR EXISTS (SELECT FROM parlor.nodes WHERE id = me AND lapses_at > clock_timestamp());
END $$;

-- A lease that has lapsed is never extended: the node takes its rooms over like any other, and so excuses the outage.
CREATE FUNCTION parlor.renew(INOUT me bigint, my_address bigint, lease_ms bigint, OUT addresses bigint[])
LANGUAGE plpgsql AS $$
DECLARE
    until timestamptz := clock_timestamp() + lease_ms * interval '1 millisecond';
BEGIN
    UPDATE parlor.nodes SET lapses_at = until, address = my_address WHERE id = me AND lapses_at > clock_timestamp();
    IF NOT FOUND THEN
        INSERT INTO parlor.nodes (address, lapses_at) VALUES (my_address, until) RETURNING id INTO me;
    END IF;
    -- A locked row is being renewed, or deleted by another.
    DELETE FROM parlor.nodes WHERE id = ANY (ARRAY(
        SELECT id FROM parlor.nodes WHERE lapses_at < clock_timestamp() AND id <> me FOR UPDATE SKIP LOCKED
    ));
    addresses := ARRAY(SELECT DISTINCT address FROM parlor.nodes ORDER BY 1);
END $$;

CREATE FUNCTION parlor.claim(me bigint, wanted text, OUT verdict text, OUT holder bigint) LANGUAGE plpgsql AS $$
DECLARE
    seen bigint;
BEGIN
    LOOP
        SELECT owner, address INTO seen, holder FROM parlor.rooms LEFT JOIN parlor.nodes ON id = owner WHERE code = wanted;
        verdict := CASE
            WHEN NOT FOUND THEN 'missing'
            WHEN seen = me THEN 'kept'
            WHEN holder IS NOT NULL THEN 'held'
            WHEN NOT EXISTS (SELECT FROM parlor.nodes WHERE id = me) THEN 'no lease'
        END;
        EXIT WHEN verdict IS NOT NULL;
        -- An owner that has gone stays gone. This waits for any append of its that is under way.
        UPDATE parlor.rooms SET owner = me WHERE code = wanted AND owner IS NOT DISTINCT FROM seen;
        verdict := 'taken over';
        EXIT WHEN FOUND;
    END LOOP;
END $$;

-- Gives the numbers, from 1, of the appends that were written. The others changed nothing.
CREATE FUNCTION parlor.append(me bigint, appends jsonb, batches bytea[], states bytea[]) RETURNS bigint[]
LANGUAGE plpgsql AS $$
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
                version bigint, glance text, waiting_for text, joined text[], gone text[], credits jsonb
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
            INSERT INTO parlor.checkpoints VALUES (a.room, a.position, a.version, states[a.ordinality])
            ON CONFLICT (room) DO UPDATE SET position = excluded.position, version = excluded.version, state = excluded.state;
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
    SELECT head ->> 'room', (head ->> 'position')::bigint, batch
    FROM ROWS FROM (jsonb_array_elements(appends), unnest(batches)) WITH ORDINALITY AS given (head, batch, number)
    WHERE number = ANY (written);
    RETURN written;
END $$;

CREATE FUNCTION parlor.delete(unwanted text, at bigint) RETURNS boolean LANGUAGE plpgsql AS $$
BEGIN
    -- One at a time, so that numbers are committed in their order and a server that follows them skips none.
    PERFORM FROM parlor.cluster FOR UPDATE;
    DELETE FROM parlor.rooms WHERE code = unwanted;
    IF NOT FOUND THEN
        RETURN false;
    END IF;
    DELETE FROM parlor.deletions WHERE code = unwanted;
    INSERT INTO parlor.deletions (code, deleted_at) VALUES (unwanted, at);
    RETURN true;
END $$;

-- Gives the rooms that it deleted, or null if nothing at all was too old. It waits for no lock, and does a bounded amount.
CREATE FUNCTION parlor.expire(me bigint, used bigint, unused bigint, played_before bigint) RETURNS text[]
LANGUAGE plpgsql AS $$
DECLARE
    old record;
    gone text[] := '{}';
    batches bigint := 0;
    has_deleted boolean;
BEGIN
    -- Another node's rooms are left to it, since it has their sockets to close.
    FOR old IN
        SELECT code, head FROM parlor.rooms
        WHERE (is_used AND active_at < used OR NOT is_used AND active_at < unused)
            AND (me IS NULL OR NOT EXISTS (SELECT FROM parlor.nodes WHERE id = owner AND id <> me))
        LIMIT 200 FOR UPDATE SKIP LOCKED
    LOOP
        gone := gone || old.code;
        batches := batches + old.head;
        EXIT WHEN batches > 20000;
    END LOOP;
    DELETE FROM parlor.rooms WHERE code = ANY (gone);
    has_deleted := FOUND;

    DELETE FROM parlor.results WHERE ctid = ANY (ARRAY(
        SELECT ctid FROM parlor.results WHERE started_at < played_before ORDER BY started_at LIMIT 5000 FOR UPDATE SKIP LOCKED
    ));
    has_deleted := has_deleted OR FOUND;
    DELETE FROM parlor.deletions WHERE number = ANY (ARRAY(
        SELECT number FROM parlor.deletions WHERE deleted_at < used ORDER BY deleted_at LIMIT 5000 FOR UPDATE SKIP LOCKED
    ));
    RETURN CASE WHEN has_deleted OR FOUND THEN gone END;
END $$;
