# Each must pass, give the rows that DuckDB itself gives, and be grounded in its last column.
comments and a semicolon: |
  -- the largest
  select /* a /* nested */ comment */ instnm, 'a -- b; /* c */' || city from hd2021 order by 1; -- done
FROM first: from hd2021 select instnm order by all
quoted and mixed case: SELECT "H"."InstNm" FROM HD2021 AS h ORDER BY 1
lateral aliases: select applcn as a, a * 2 as b, b - admssn as c from adm2021 where a > 0 order by all
prefix aliases: "select n: applcn from adm2021 order by n"
a chain of WITH clauses: |
  with a (id, n) as materialized (select unitid, applcn from adm2021), b as (select max(n) top from a)
  select id, n / top from a, b order by 1
a WITH clause named like a table: with hd2021 as (from hd2021 limit 3) select count(*) from hd2021
recursion: |
  with recursive ranked as (select applcn, row_number() over (order by applcn, unitid) i from adm2021),
    running(i, total) as (
      select i, applcn::bigint from ranked where i = 1
      union all select r.i, total + applcn from running join ranked r on r.i = running.i + 1)
  select i, total from running order by i
windows and QUALIFY: |
  select stabbr, rank() over w, sum(applcn) over (w rows between unbounded preceding and current row),
    applcn - lag(applcn, 1, 0) over w
  from adm2021 join hd2021 using (unitid) window w as (partition by stabbr order by applcn desc, unitid)
  qualify row_number() over w <= 2 order by all
IGNORE NULLS: select unitid, first(applcn ignore nulls) over (order by unitid) from adm2021 order by 1
PIVOT with its values found: pivot hd2021 on control using count(*) group by stabbr order by stabbr limit 5
PIVOT in a WITH clause: |
  with wide as (pivot ef2021a on efalevel in (2, 12) using sum(eftotlt) group by unitid)
  select unitid, "12" / "2" from wide order by 1
standard PIVOT: |
  select p.* from (select unitid, efalevel, eftotlt from ef2021a)
  pivot (sum(eftotlt) for efalevel in (2 as undergraduate, 12 as graduate)) as p order by 1
UNPIVOT: unpivot (select unitid, applcnm, applcnw from adm2021) on applcnm, applcnw into name sex value n order by all
UNPIVOT of the other columns: |
  select name, sum(value) from (unpivot (select unitid, applcn, admssn from adm2021) on columns(* exclude (unitid)))
  group by 1 order by 1
standard UNPIVOT: select unitid, sex, n from adm2021 unpivot (n for sex in (applcnm, applcnw)) order by all
set operations: |
  (select unitid from hd2018 except select unitid from hd2023)
  union (select unitid from adm2021 intersect select unitid from gr2021) order by 1
percentiles: |
  select percentile_disc(0.9) within group (order by applcn desc), quantile_cont(applcn, 0.25),
    mode() within group (order by enrlt > 0), median(applcn) from adm2021
GROUP BY ALL and FILTER: |
  select control, count(*) filter (where hbcu = 1), count(*) filter (iclevel = 1) from hd2021 group by all order by all
grouping sets: |
  select control, iclevel, grouping(control), count(*) from hd2021
  group by grouping sets ((control), (control, iclevel), ()) order by all
star options: select * exclude (unitid) replace (applcn / 2 as applcn) rename (admssn as admitted) from adm2021 order by all
COLUMNS: select max(columns('applcn.*')) from adm2021
subqueries: |
  select instnm, (select applcn from adm2021 a where a.unitid = h.unitid) from hd2021 h
  where exists (select 1 from gr2021 g where g.unitid = h.unitid) and unitid >= all (select 0)
    and unitid not in (select unitid from hd2018 where control = 3) order by 1
a lateral join: |
  select instnm, n from hd2021 h cross join lateral (select max(eftotlt) n from ef2021a where unitid = h.unitid) order by 1
joins of every kind: |
  select unitid, a.applcn from adm2020 a full join adm2021 b using (unitid)
  anti join (from hd2021 where control = 3) using (unitid) order by 1
a joined group with an alias: select j.applcn from (adm2021 join hd2021 using (unitid)) j order by 1
DISTINCT ON: select distinct on (stabbr) stabbr, instnm from hd2021 order by stabbr, instnm
lists, lambdas and structs: |
  select list_transform([applcn, admssn], lambda x: x + 1)[1], [y * 2 for y in [enrlt]][1], s.n
  from (select *, {'n': applcn} as s from adm2021) order by all
text: |
  select printf('%s!', city), instnm.lower(), substring(zip from 1 for 2), trim(both ' ' from city),
    position('a' in city), string_agg(instnm, ', ' order by instnm)
  from hd2021 where instnm ilike '%college%' and city not like 'x\_%' escape '\' group by all order by all
casts and numbers: select 1_000, .5e+1, 7 // 2, 2 ** 3, -1::int, cast(applcn as decimal(10, 2))::double from adm2021 order by all
a series and VALUES: |
  select n, word, count(unitid) from generate_series(1, 3) s(n) join (values (1, 'one'), (2, 'two')) v(k, word) on k = n
  left join hd2021 on control = n group by all order by 1
UNNEST: select u.x from adm2021, unnest([applcn, admssn]) u(x) order by 1
LIMIT and OFFSET: select applcn from adm2021 order by 1 offset 1 rows fetch first 2 rows only
