refused:
  a number: select instnm from hd2021 where control = 4
  one of a list: select instnm from hd2021 where control in (1, 7)
  a label in place of its code: select instnm from hd2021 where stabbr = 'Texas'
  the wrong case, in an exclusion: select instnm from hd2021 where stabbr <> 'pr'
  in a FILTER: select sum(eftotlt) filter (efalevel = 99) from ef2021a
  through a subquery: select * from (select control as kind from hd2021) where 9 = kind
  a code of another year: select instnm from hd2018 where act = 'D'
  a code that one of two years lacks: |
    select * from (select act from hd2018 union all select act from hd2021) where act = 'D'
clean:
  codes that occur: select instnm from hd2021 where control in (1, 2) and stabbr = 'TX' and sector = '1'
  the usual population: select instnm from hd2021 where fips <= 56 and pset4flg in (1, 3)
  an exclusion of what no year has: select instnm from hd2021 where control not in (-1, -3)
  words for more codes than occur: select case when control = 4 then 'Other' end from hd2021
  a list with each year's codes: |
    select * from (select act from hd2018 union all select act from hd2021) where act in ('A', 'D')
  a column that is not coded: select instnm from hd2021 where unitid = 1
