-- Runs that their owners took off the boards. No event says so, and so this is a record that ranking is projected from.
-- It names no account, since it must outlast one.
create table withdrawal (
    run uuid primary key
);
