found:
  a whole table: select sum(eftotlt) from ef2021a where efalevel = 1
  a count of the directory: select count(*) from hd2021 where control = 1
  the sum of each college's sum: select sum(n) from (select unitid, sum(applcn) n from adm2021 group by 1)
  every state: select stabbr, sum(applcn) from adm2021 join hd2021 using (unitid) group by 1
clean:
  the usual population: select sum(applcn) from adm2021 join hd2021 using (unitid) where pset4flg = 1
  chosen in a subquery: |
    select sum(applcn) from adm2021 where unitid in (select unitid from hd2021 where pset4flg = 1)
  chosen by a semi join: |
    select sum(applcn) from adm2021 semi join (from hd2021 where pset4flg = 1) using (unitid)
  one state: select sum(applcn) from adm2021 join hd2021 using (unitid) where stabbr = 'TX'
  named colleges: select sum(applcn) from adm2021 where unitid in (900001, 900002)
  each college: select unitid, sum(applcn) from adm2021 group by unitid
  no total: select applcn from adm2021
