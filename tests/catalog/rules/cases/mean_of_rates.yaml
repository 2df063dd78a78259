found:
  a mean of ratios: select avg(100.0 * admssn / applcn) from adm2021
  through a subquery: select avg(rate) from (select round(admssn / nullif(applcn, 0), 3) rate from adm2021)
  a sum of ratios: select sum(admssn / applcn) from adm2021
clean:
  a pooled rate: select sum(admssn) / sum(applcn) from adm2021
  a weighted mean: select sum(admssn / applcn * enrlt) / sum(enrlt) from adm2021
  a median: select median(admssn / applcn) from adm2021
  a change of scale: select avg(applcn / 1000) from adm2021
