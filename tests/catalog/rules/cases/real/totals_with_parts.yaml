# These run on the real tables.
refused:
  revenue and one of its sources: select sum(f1b25 + f1b11) from f2021_f1a
  a price and the fees in it: select avg(chg2ay3 + chg2af3) from ic2021_ay
  men and a race: select sum(eftotlm) + sum(efhispt) from ef2021a where efalevel = 1
  every field with the total: select sum(ctotalt) from c2022_a where majornum = 1 and awlevel = 5
  the total spelled too loosely: select sum(ctotalt) from c2022_a where majornum = 1 and cipcode not like '99.%'
  ages: select sum(efage09) from ef2019b where lstudy = 1
  levels within an age: select sum(efage09) from ef2019b where efbage = 1
  a state and the nation: select sum(efres01) from ef2020c where efcstate in (48, 58)
  distance levels: select sum(efdetot) from ef2019a_dist where efdelev in (2, 3)
  twelve months, before 2020: select sum(efytotlt) from effy2019
  twelve months, the finer rows: select effylev, sum(efytotlt) from effy2021 group by 1
  outcomes: select sum(omachrt) from om2019 where omchrt in (10, 51)
  ranks: select sum(satotlt) from sal2021_is
  faculty status: select sum(sistotl) from s2021_sis where facstat in (10, 20)
  occupations by status: select sum(eaptot) from eap2021 where occupcat = 100
  ranks within a status: select sum(hrtotlt) from s2021_is where facstat = 10
  the old column names: select sum(efrace24) from ef2007a where efalevel in (1, 16)
found:
  completers at two levels: select sum(cstotlt) from c2022_c
clean:
  all fields but the total: select sum(ctotalt) from c2022_a where majornum = 1 and cipcode <> '99'
  families of fields: select left(cipcode, 2), sum(ctotalt) from c2022_a where majornum = 1 group by 1
  by a pattern: select sum(ctotalt) from c2022_a where majornum = 1 and regexp_matches(cipcode, '^(11|14)')
  the form's line: select sum(eftotlt) from ef2019a where line = 29
  undergraduates and graduates: select sum(efytotlt) from effy2019 where effylev in (2, 4)
  the same after 2020: select sum(efytotlt) from effy2021 where effylev in (2, 4)
  first-time students and graduates: select sum(efytotlt) from effy2021 where effyalev in (4, 12)
  the states: select sum(efres01) from ef2020c where efcstate <= 56
  faculty and assistants: select sum(eaptot) from eap2021 where eapcat in (10010, 40000)
  tenured professors: select sum(hrtotlt) from s2021_is where siscat = 201
