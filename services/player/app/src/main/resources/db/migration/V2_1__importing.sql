-- How far an import has journaled each run, until the run has also been published that far.
create table importing (
    run_id uuid primary key,
    seq    int  not null
);
