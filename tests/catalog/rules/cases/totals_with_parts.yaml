# Each case is a title and its SQL, run on the invented sample. The file is named for its rule.
refused:
  every row: select sum(eftotlt) from ef2021a
  a total and its part: select sum(eftotlt) from ef2021a where efalevel in (1, 2)
  a grandparent: select sum(eftotlt) from ef2021a where efalevel in (2, 24)
  two totals that share a part: select sum(eftotlt) from ef2021a where efalevel in (2, 21)
  all but the grand total: select sum(eftotlt) from ef2021a where efalevel <> 1
  a function of the code: select sum(eftotlt) from ef2021a where efalevel % 20 = 1
  a range: select sum(eftotlt) from ef2021a where efalevel between 1 and 3
  an OR that lets every code in: select sum(eftotlt) from ef2021a where efalevel = 1 or eftotlt > 5
  one college: select sum(eftotlt) from ef2021a where unitid = 900001
  a mean: select avg(eftotlt) from ef2021a
  a median within a group: select percentile_cont(0.5) within group (order by eftotlt) from ef2021a
  through renaming: |
    with a as (select efalevel as level, eftotlt + 0 as n from ef2021a), b(l, m) as (from a)
    select sum(m) from (select * from b where l < 3)
  the sum of groups by code: |
    select sum(n) from (select efalevel, sum(eftotlt) as n from ef2021a group by all)
  a share of the sum of groups: |
    select efalevel, sum(eftotlt) / sum(sum(eftotlt)) over () from ef2021a group by 1
  a window: select sum(eftotlt) over (partition by unitid) from ef2021a
  the grand total of a rollup: select efalevel, sum(eftotlt) from ef2021a group by rollup (efalevel)
  groups that merge codes: select efalevel < 3, sum(eftotlt) from ef2021a group by 1
  a filter on only one of two sums: |
    select sum(eftotlt) filter (efalevel = 2) / sum(eftotlt) from ef2021a
  a CASE with an ELSE: select sum(case when efalevel = 1 then eftotlt else eftotlw end) from ef2021a
  a filter on the other copy: |
    select sum(a.eftotlt) from ef2021a a join ef2020a b using (unitid) where b.efalevel = 1
  a filter that an outer join ignores: |
    select sum(eftotlt) from ef2021a e left join hd2021 h on h.unitid = e.unitid and efalevel = 1
  one unfiltered branch: |
    select sum(eftotlt)
    from (select eftotlt from ef2020a where efalevel = 1 union all select eftotlt from ef2021a)
  a total in one branch and a part in another: |
    select sum(eftotlt)
    from (from ef2021a where efalevel = 1 union all from ef2021a where efalevel = 2)
  a scalar subquery: select (select sum(eftotlt) from ef2021a e where e.unitid = h.unitid) from hd2021 h
  a condition: select unitid from ef2021a group by 1 having sum(eftotlt) > 1000
  a pivot on something else: pivot ef2021a on section using sum(eftotlt) group by unitid
  after an unpivot: |
    select sex, sum(n) from (unpivot ef2021a on eftotlm, eftotlw into name sex value n) group by 1
  many columns at once: select sum(columns('eftotl.*')) from ef2021a
  a column that only partly tells rows apart: select sum(eftotlt) from ef2021a where section = 3
  a cohort and its completers: select sum(grtotlt) from gr2021 where grtype in (8, 12)
  two sums added together: |
    select sum(eftotlt) filter (efalevel = 1) + sum(eftotlt) filter (efalevel = 2) from ef2021a
  two subqueries added together: |
    select (select sum(eftotlt) from ef2021a where efalevel = 1)
      + (select sum(eftotlt) from ef2021a where efalevel = 2)
  a column and its total: select eftotlt + eftotlm from ef2021a where efalevel = 1
  the sums of a column and its total: select sum(eftotlt) + sum(efhispt) from ef2021a where efalevel = 1
  two columns that share a part: select sum(eftotlm + eftotlw + efhispt) from ef2021a where efalevel = 1
  two rows through a self-join: |
    select a.eftotlt + b.eftotlt from ef2021a a join ef2021a b using (unitid)
    where a.efalevel = 1 and b.efalevel = 2
  the sum of two rows through a self-join: |
    select sum(a.eftotlt + b.eftotlt) from ef2021a a join ef2021a b using (unitid)
    where a.efalevel = 1 and b.efalevel = 2
found:
  a test that depends on the row: select sum(eftotlt) from ef2021a where efalevel = 1 + unitid % 2
  codes from a subquery: select sum(eftotlt) from ef2021a where efalevel = (select min(efalevel) from ef2020a)
  the first row of each college: |
    select sum(eftotlt)
    from (from ef2021a qualify row_number() over (partition by unitid order by efalevel) = 1)
  a count of rows: select count(*) from ef2021a
  the sum of a rollup: |
    select sum(n) from (select control, sum(applcn) n from adm2021 join hd2021 using (unitid) group by rollup (control))
clean:
  columns that do not overlap: select sum(eftotlm + eftotlw), sum(efhispt) + sum(efbkaat) from ef2021a where efalevel = 1
  columns of which one is only the larger: select applcn + admssn from adm2021
  a self-join of rows that do not overlap: |
    select a.eftotlt + b.eftotlt from ef2021a a join ef2021a b using (unitid)
    where a.efalevel = 2 and b.efalevel = 12
  two colleges, level by level: |
    select efalevel, a.eftotlt + b.eftotlt from ef2021a a join ef2021a b using (efalevel)
    where a.unitid = 900001 and b.unitid = 900002
  the total: select sum(eftotlt) from ef2021a where efalevel = 1
  the total as text: select sum(eftotlt) from ef2021a where '1' = efalevel
  parts that do not overlap: select sum(eftotlt) from ef2021a where efalevel in (2, 12)
  two sums of parts: |
    select sum(eftotlt) filter (efalevel = 2) + sum(eftotlt) filter (efalevel = 12) from ef2021a
  a total less its part: |
    select sum(eftotlt) filter (efalevel = 1) - sum(eftotlt) filter (efalevel = 2) from ef2021a
  grouped by code: select efalevel as level, sum(eftotlt) from ef2021a group by level
  grouped by words for the codes: |
    select case efalevel when 1 then 'all' when 2 then 'undergraduate' end as who, sum(eftotlt)
    from ef2021a where efalevel <= 2 group by all
  grouped by label: |
    select label, sum(eftotlt) from ef2021a
    join codes on table_name = 'ef2021a' and variable = 'efalevel' and code = efalevel group by 1
  filtered by label: |
    select sum(eftotlt) from ef2021a
    join codes on table_name = 'ef2021a' and variable = 'efalevel' and code = efalevel::text
    where label = 'All students total'
  a list: select sum(eftotlt) from ef2021a where efalevel = any([2, 12])
  a FILTER: select sum(grtotlt) filter (grtype = 12) / sum(grtotlt) filter (grtype = 8) from gr2021
  a CASE: select sum(case when efalevel = 1 then eftotlt else 0 end) from ef2021a
  an IF: select sum(if(efalevel = 1, eftotlt, null)) from ef2021a
  a test as a factor: select sum(eftotlt * (efalevel = 1)::int) from ef2021a
  a maximum: select sum(n) from (select max(eftotlt) n from ef2021a group by unitid)
  filtered outside: with a as (from ef2021a) select sum(eftotlt) from a where efalevel = 1
  filtered after grouping: |
    select sum(n) from (select efalevel, sum(eftotlt) n from ef2021a group by 1 having efalevel = 1)
  filtered in an inner join: |
    select sum(eftotlt) from hd2021 h left join ef2021a e on h.unitid = e.unitid and efalevel = 1
  filtered through a join on the code: |
    select sum(a.eftotlt), sum(b.eftotlt) from ef2021a a join ef2020a b using (unitid, efalevel)
    where efalevel = 1
  years stacked, then filtered: |
    select year, sum(eftotlt)
    from (select 2020 as year, * from ef2020a union all by name select 2021 as year, * from ef2021a)
    where efalevel = 1 group by year
  branches told apart by a label: |
    select who, sum(n) from (
      select 'all' who, eftotlt n from ef2021a where efalevel = 1
      union all select 'undergraduate', eftotlt from ef2021a where efalevel = 2) group by who
  other columns that find the total: select sum(eftotlt) from ef2021a where section = 3 and lstudy = 4
  a window by code: select sum(eftotlt) over w from ef2021a window w as (partition by efalevel)
  a pivot on the code: |
    select sum("1"), sum("2") from (pivot ef2021a on efalevel in (1, 2) using sum(eftotlt) group by unitid)
  a median of each college's rate: |
    select median(rate) from (
      select sum(grtotlt) filter (grtype = 12) / sum(grtotlt) filter (grtype = 8) rate from gr2021 group by unitid)
  a count of colleges: select count(distinct unitid) from ef2021a
  a count of groups: select count(*) from (select unitid from ef2021a group by unitid)
