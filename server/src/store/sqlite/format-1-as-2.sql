-- Lets a command treat format 1 as format 2, without changing the file. These names hide those of the tables.
PRAGMA temp_store = MEMORY;
CREATE TEMP VIEW log AS SELECT *, checksum(room, position, batch) AS checksum FROM main.log;
CREATE TEMP VIEW checkpoints AS SELECT *, 0 AS checksum FROM main.checkpoints WHERE false;
CREATE TEMP TABLE dropped_logs (room, last, position);
CREATE TEMP TABLE server_state (name, value);
