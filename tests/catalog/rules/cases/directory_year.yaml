found:
  a later directory: select sum(applcn) from adm2018 join hd2023 using (unitid) where control = 3
  a join that drops closed colleges: select sum(applcn) from adm2018 join hd2023 using (unitid)
  one directory for two years: |
    select control, sum(applcn) from (from adm2018 union all from adm2023) left join hd2023 using (unitid) group by 1
  swapped years: |
    select (select sum(applcn) from adm2018 join hd2023 using (unitid)),
      (select sum(applcn) from adm2023 join hd2018 using (unitid))
clean:
  the same year: select sum(applcn) from adm2018 join hd2018 using (unitid) where control = 1
  only for names: select instnm, applcn from adm2018 left join hd2023 using (unitid)
  one named college: select applcn from adm2018 join hd2023 using (unitid) where instnm = 'Marzipan College'
