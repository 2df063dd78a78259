# Under words of the refusal, the SQL that must get it.
Only a SELECT:
  - ""
  - "-- nothing"
  - drop table hd2021
  - create table t as select 1
  - insert into hd2021 select * from hd2021
  - with x as (select 1) delete from hd2021
  - with x as (insert into codes values (1) returning *) select * from x
  - select 1 into t
  - copy hd2021 to 'out.csv'
  - attach 'other.db'
  - install httpfs
  - set threads = 1
  - pragma database_list
  - call pragma_version()
  - explain select 1
  - describe hd2021
  - select * from (describe hd2021)
  - select * from (summarize hd2021)
Only one statement:
  - select 1; select 2
  - select 1 /* ; */; drop view hd2021
is not allowed:
  - select * from read_csv('in.csv')
  - select * from read_blob ('in.csv')
  - select * from glob('*')
  - select * from query('select 1')
  - select * from query_table('hd2021')
  - select * from duckdb_databases()
  - select * from hd2021, lateral duckdb_settings()
  - select current_setting('temp_directory')
  - select "current_setting"/**/('threads')
  - select system.main.current_setting('threads')
  - select ('threads').current_setting()
  - select log10(1, getenv('HOME'))
  - select list_aggregate([1], 'sum')
  - select 1 from hd2021 order by random()
  - select sleep_ms(1)
There is no table:
  - from 'in.csv'
  - from "in.parquet"
  - from duckdb_databases
  - from pg_catalog.pg_settings
  - from information_schema.tables
  - from memory.main.codes
  - from "file 0".hd2021
  - from range((select count(*) from duckdb_tables))
  - with a as (from duckdb_views) select 1
  - with a as (from b), b as (select 1) from a
  - with recursive a as (from a) from a
  - select * from (with t as (select 1) from t), t
  - pivot duckdb_columns on column_name
is reserved:
  - with duckdb_databases as (select 1) from duckdb_databases
cannot be read:
  - select * from hd2021 where
  - select 'open
  - select 1 /* open
  - select $$a$$
  - select E'\''
  - select ?
  - "select 1 as a\u200bfrom\u200bduckdb_databases"
  - "select 'a\0'"
cannot be reproduced:
  - from hd2021 using sample 5
