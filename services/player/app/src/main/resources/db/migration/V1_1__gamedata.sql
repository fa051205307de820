create table gamedata (
    hash   text  primary key,
    bundle bytea not null
);
