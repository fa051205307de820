-- What `echoes admin` asks the gateway to do. The command deletes its row when it has read the answer.
create table admin_request (
    id         uuid        primary key,
    operation  text        not null,
    who        text,
    role       text,
    label      text,
    token_hash text,
    expires_at timestamptz not null,
    taken      boolean     not null default false,
    answer     text,
    refused    boolean     not null default false
);
