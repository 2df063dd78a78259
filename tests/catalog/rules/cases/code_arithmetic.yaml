refused:
  a sum of yes and no: select sum(hbcu) from hd2021
  a mean: select avg(coalesce(sector, 0)) from hd2021
  through a subquery: select kind * 2 from (select control as kind from hd2021)
  the result of a CASE: select sum(case when control = 1 then hbcu end) from hd2021
clean:
  a count of one code: select sum(case when hbcu = 1 then 1 else 0 end), sum((hbcu = 1)::int) from hd2021
  the first digit: select locale // 10, floor(locale / 10) from hd2021
  a year with labels: select deathyr - 1 from hd2021
  the highest: select max(hloffer) from hd2021
