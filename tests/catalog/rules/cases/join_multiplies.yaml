refused:
  a college's figure once for each level: select sum(applcn) from adm2021 join ef2021a using (unitid)
  two levels: select sum(applcn) from adm2021 join ef2021a using (unitid) where efalevel in (2, 12)
  no join condition: select sum(applcn) from adm2021, hd2021
  a join on the state: |
    select sum(applcn) from adm2021 join hd2021 a using (unitid) join hd2021 b on a.stabbr = b.stabbr
  inside a subquery: |
    with joined as (from adm2021 left join gr2021 using (unitid)) select sum(applcn) from joined
  inside brackets: select sum(applcn) from (adm2021 join gr2021 using (unitid))
  a count of colleges: select count(h.unitid) from hd2021 h join ef2021a e on e.unitid = h.unitid
  many to many: select count(*) from ef2021a join gr2021 using (unitid)
  a subquery with finer groups: |
    select sum(applcn) from adm2021
    join (select unitid, efalevel, sum(eftotlt) n from ef2021a group by all) using (unitid)
  a state's total once for each college: |
    with states as (select stabbr, sum(applcn) n from adm2021 join hd2021 using (unitid) group by 1)
    select sum(n) from states join hd2021 using (stabbr)
  several years of the directory: |
    select sum(applcn) from adm2021
    join (select unitid, 2020 as year from hd2020 union all select unitid, 2021 from hd2021) using (unitid)
  a typed list with a repeat: |
    select sum(applcn) from adm2021 join (values (900001, 'a'), (900001, 'b')) v(unitid, tag) using (unitid)
  every item of a list: select sum(applcn) from adm2021, unnest([1, 2]) t(n)
  the first three rows of each: |
    select sum(applcn) from adm2021
    join (select unitid, row_number() over (partition by unitid) as n from ef2021a) using (unitid) where n <= 3
  the first row of each finer group: |
    select sum(applcn) from adm2021
    join (from ef2021a qualify row_number() over (partition by unitid, efalevel) = 1) using (unitid)
  the first rank, which ties share: |
    select sum(applcn) from adm2021
    join (from ef2021a qualify rank() over (partition by unitid order by lstudy) = 1) using (unitid)
  distinct on a finer key: |
    select sum(applcn) from adm2021 join (select distinct on (unitid, efalevel) * from ef2021a) using (unitid)
  a list spread over rows: select sum(applcn) from (select applcn, unnest([1, 2]) n from adm2021)
clean:
  a spread list, by item: select n, sum(applcn) from (select applcn, unnest([1, 2]) n from adm2021) group by n
  distinct on the key: select sum(applcn) from adm2021 join (select distinct on (unitid) * from ef2021a) using (unitid)
  grouped by a list's items: select n, sum(applcn) from adm2021, unnest([10, 1000]) t(n) where applcn > n group by n
  grouped by typed bands: |
    select band, sum(applcn) from adm2021
    join (values ('small', 0, 999), ('large', 1000, 999999)) v(band, low, high) on applcn between low and high
    group by band
  one typed row: select sum(applcn * factor) from adm2021, (values (2)) v(factor)
  ranks that are kept, of a table that has one row: |
    select sum(applcn) from adm2021 join (from hd2021 qualify rank() over (order by instnm) <= 3) using (unitid)
  one to one: select sum(applcn) from adm2021 natural join hd2021
  many to one: select sum(eftotlt) from ef2021a e, hd2021 h where e.unitid = h.unitid and efalevel = 1
  one level: select sum(applcn) / sum(eftotlt) from adm2021 join ef2021a using (unitid) where efalevel = 1
  one level, by a range: select sum(applcn) from adm2021 join ef2021a using (unitid) where efalevel < 2
  one level, by FILTER: select sum(applcn) filter (efalevel = 1) from adm2021 join ef2021a using (unitid)
  grouped by level: select efalevel, sum(applcn) from adm2021 join ef2021a using (unitid) group by 1
  summed first: |
    select sum(applcn), sum(n) from adm2021 join (
      select unitid, instnm, sum(eftotlt) n from ef2021a join hd2021 using (unitid)
      where efalevel in (2, 12) group by all) using (unitid)
  made distinct first: select sum(applcn) from adm2021 join (select distinct unitid from ef2021a) using (unitid)
  made distinct after: |
    select sum(applcn) from (select distinct unitid, applcn from adm2021 join ef2021a using (unitid))
  a semi join: select sum(applcn) from adm2021 semi join ef2021a using (unitid)
  a single row: select sum(applcn) / avg(n) from adm2021, (select sum(applcn) n from adm2020)
  the first row of each: |
    select sum(applcn) from adm2021
    join (select unitid, row_number() over (partition by unitid) as n from ef2021a) using (unitid) where n = 1
  a lateral sum: |
    select sum(applcn), sum(n) from adm2021 a,
    lateral (select sum(eftotlt) n from ef2021a e where e.unitid = a.unitid and efalevel = 1)
  a correlated sum: |
    select (select sum(applcn) from adm2021 a join hd2021 b using (unitid) where b.stabbr = h.stabbr) from hd2021 h
  years joined on the year: |
    with a as (select 2020 y, unitid, applcn from adm2020 union all select 2021, unitid, applcn from adm2021),
      h as (select 2020 y, unitid from hd2020 union all select 2021, unitid from hd2021)
    select y, sum(applcn) from a join h using (y, unitid) group by y
  each year beside the one before: |
    with a as (select 2020 y, unitid, applcn from adm2020 union all select 2021, unitid, applcn from adm2021)
    select sum(a.applcn), sum(b.applcn) from a join a b on a.unitid = b.unitid and b.y = a.y - 1
  a typed list: select sum(applcn) from adm2021 join (values (900001), (900002)) v(unitid) using (unitid)
  a count of the finer rows: select count(*) from hd2021 join ef2021a using (unitid)
  a maximum: select max(applcn) from adm2021 join ef2021a using (unitid)
