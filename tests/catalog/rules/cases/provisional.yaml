found:
  its figures: select sum(applcn) from adm2023
  its rows counted: select count(*) from adm2023
clean:
  a final year: select sum(applcn) from adm2021
  only as a filter: select applcn from adm2021 where unitid in (select unitid from adm2023)
