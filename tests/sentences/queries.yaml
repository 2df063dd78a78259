# Results to write sentences about: a plan, or SQL. Those with `file` read ../shared's file of that name.
# In SQL, USUAL stands for the usual population.
texas: {plan: {measures: [enrollment], periods: [2021], filters: {state: [TX]}}}
nation: {plan: {measures: [enrollment], periods: [2019]}}
states: {plan: {measures: [enrollment], periods: [2021], by: [state]}}
ohio_women: {plan: {measures: [enrollment], periods: [2021], filters: {state: [OH], sex: [women], control: [public]}}}
ohio_change: {plan: {measures: [enrollment], periods: [2017, 2021], filters: {state: [OH]}, change: percent}}
toledo_trend: {plan: {measures: [enrollment], periods: [2017 to 2022], filters: {institution: [206084]}}}
women_share: {plan: {measures: [enrollment], periods: [2021], filters: {sex: [women], student_level: [undergraduate]}, share: [sex]}}
largest: {plan: {measures: [enrollment], periods: [2021], filters: {state: [MI]}, by: [institution], rank: {limit: 5}}}
selective: {plan: {measures: [acceptance_rate], periods: [2021], rank: {order: lowest, limit: 5}, thresholds: [{measure: applications, at_least: 10000}]}}
nursing: {plan: {measures: [awards], periods: [2021], filters: {award_level: [bachelors], field: ["51.38"], state: [FL]}}}
tuition: {plan: {measures: [tuition], periods: [2021], filters: {control: [nonprofit], level: [four_year]}, across: median}}
graduation: {plan: {measures: [bachelors_graduation_rate], periods: [2021], by: [race], filters: {race: [black, white, hispanic]}}}
gap: {plan: {measures: [faculty_salary], periods: [2021], filters: {sex: [men, women], academic_rank: [professor]}, gap: sex}}
endowment: {plan: {measures: [endowment], periods: [2021], filters: {institution: [130794]}, per: enrollment}}
losers: {plan: {measures: [enrollment], periods: [2019, 2021], by: [state], change: percent, rank: {order: lowest, limit: 5}}}
sectors: {plan: {measures: [enrollment], periods: [2021], by: [control], filters: {state: [CA]}}}
pell: {plan: {measures: [aid_share], periods: [2021], filters: {aid_type: [pell], hbcu: ["yes"]}}}
real_tuition: {plan: {measures: [tuition], periods: [2010, 2021], filters: {control: [public], level: [four_year]}, change: percent, constant_dollars: true}}
retention: {plan: {measures: [retention_rate], periods: [2021], filters: {institution: [204796, 170976]}, by: [institution]}}
colleges: {plan: {measures: [institutions], periods: [2021], filters: {community_college: ["yes"], state: [IL]}}}
sql_men: {sql: "SELECT sum(eftotlm) AS n FROM ef2021a JOIN hd2021 USING (unitid) WHERE USUAL AND efalevel = 2 AND stabbr = 'GA'"}
sql_states: {sql: "SELECT stabbr AS state, sum(eftotlt) AS students FROM ef2019a JOIN hd2019 USING (unitid) WHERE USUAL AND efalevel = 1 GROUP BY 1 ORDER BY 2 DESC"}
sql_share: {sql: "SELECT 100.0 * sum(efhispt) / sum(eftotlt) AS hispanic_percent, sum(efhispt) AS hispanic, sum(eftotlt) AS total FROM ef2021a JOIN hd2021 USING (unitid) WHERE USUAL AND efalevel = 1 AND stabbr = 'AZ' AND control = 1"}
sql_change: {sql: "SELECT sum(a.eftotlt) AS earlier, sum(b.eftotlt) AS later, 100.0 * (sum(b.eftotlt) - sum(a.eftotlt)) / sum(a.eftotlt) AS change_percent FROM ef2017a a JOIN ef2021a b USING (unitid) JOIN hd2021 USING (unitid) WHERE a.efalevel = 1 AND b.efalevel = 1 AND stabbr = 'PA'"}
sql_top: {sql: "SELECT instnm AS college, applcn AS applications FROM adm2021 JOIN hd2021 USING (unitid) WHERE stabbr = 'NY' ORDER BY 2 DESC LIMIT 5"}
sql_rate: {sql: "SELECT 100.0 * admssn / applcn AS rate_percent, admssn AS admitted, applcn AS applied FROM adm2019 WHERE unitid = 166027"}
sql_mean: {sql: "SELECT avg(chg2ay3) AS price FROM ic2021_ay JOIN hd2021 USING (unitid) WHERE USUAL AND sector = 1"}
sql_years: {sql: "SELECT 2020 AS year, sum(ctotalt) AS degrees FROM c2020_a WHERE cipcode LIKE '23.%' AND awlevel = 5 AND majornum = 1 UNION ALL SELECT 2022, sum(ctotalt) FROM c2022_a WHERE cipcode LIKE '23.%' AND awlevel = 5 AND majornum = 1"}
sql_count: {sql: "SELECT count(*) AS n FROM hd2021 WHERE USUAL AND control = 3 AND stabbr = 'FL' AND sector <> 0"}
sql_control: {sql: "SELECT control, sum(eftotlt) AS students FROM ef2021a JOIN hd2021 USING (unitid) WHERE USUAL AND efalevel = 12 GROUP BY 1 ORDER BY 2 DESC"}
grads_category: {file: other-data/recent-grads.csv, plan: {measures: [unemployed], by: [major_category]}}
grads_women: {file: other-data/recent-grads.csv, plan: {measures: [women], filters: {major_category: [Engineering]}}}
grads_top: {file: other-data/recent-grads.csv, sql: "SELECT major, employed FROM recent_grads ORDER BY 2 DESC LIMIT 5"}
grads_sql: {file: other-data/recent-grads.csv, sql: "SELECT sum(men) AS men, sum(women) AS women FROM recent_grads WHERE major_category = 'Education'"}
strikes_state: {file: dated/faa_birdstrikes.csv, plan: {measures: [row_count], by: [origin_state]}}
strikes_night: {file: dated/faa_birdstrikes.csv, sql: "SELECT count(*) AS strikes FROM faa_birdstrikes WHERE time_of_day = 'Night' AND origin_state = 'Texas' AND year(flight_date) = 2000"}
strikes_years: {file: dated/faa_birdstrikes.csv, sql: "SELECT year(flight_date) AS year, count(*) AS strikes FROM faa_birdstrikes WHERE origin_state = 'California' GROUP BY 1 ORDER BY 1"}
strikes_phase: {file: dated/faa_birdstrikes.csv, sql: "SELECT phase_of_flight, sum(cost_repair) AS repairs FROM faa_birdstrikes GROUP BY 1 ORDER BY 2 DESC"}
online: {plan: {measures: [enrollment], periods: [2021], filters: {online: [exclusively], state: [NH]}}}
part_time: {plan: {measures: [enrollment], periods: [2021], by: [attendance], filters: {community_college: ["yes"]}}}
hbcu_change: {plan: {measures: [enrollment], periods: [2010, 2021], filters: {hbcu: ["yes"]}, change: percent}}
richest: {plan: {measures: [endowment], periods: [2021], filters: {control: [public]}, by: [institution], rank: {limit: 5}}}
yield: {plan: {measures: [admissions_yield], periods: [2021], filters: {institution: [198419, 221999, 227757]}, by: [institution]}}
applications_trend: {plan: {measures: [applications], periods: [2018 to 2022], filters: {institution: [110662]}}}
masters: {plan: {measures: [awards], periods: [2021], filters: {award_level: [masters], field: ["11"]}, by: [sex]}}
shrinking: {plan: {measures: [enrollment], periods: [2017, 2021], filters: {state: [PA], control: [nonprofit]}, by: [institution], change: percent, tally: fell}}
salaries: {plan: {measures: [faculty_salary], periods: [2021], by: [academic_rank], filters: {state: [WI], control: [public]}}}
asian_share: {plan: {measures: [enrollment], periods: [2021], filters: {race: [asian]}, share: [race], by: [state], rank: {limit: 5}}}
out_of_state: {plan: {measures: [tuition], periods: [2021], filters: {institution: [234076]}, by: [residency]}}
not_for_profit: {plan: {measures: [enrollment], periods: [2021], filters: {state: [AZ]}, exclude: {control: [for_profit]}}}
sql_black: {sql: "SELECT instnm AS college, efbkaat AS black_students, eftotlt AS students FROM ef2021a JOIN hd2021 USING (unitid) WHERE USUAL AND efalevel = 1 AND stabbr = 'NC' ORDER BY 2 DESC LIMIT 5"}
sql_median: {sql: "SELECT median(chg3ay3) AS price, count(chg3ay3) AS colleges FROM ic2021_ay JOIN hd2021 USING (unitid) WHERE USUAL AND sector = 1 AND stabbr = 'VA'"}
sql_sexes: {sql: "SELECT 100.0 * admssnw / applcnw AS women_percent, 100.0 * admssnm / applcnm AS men_percent FROM adm2021 WHERE unitid = 217156"}
sql_big: {sql: "SELECT count(*) AS colleges FROM ef2021a JOIN hd2021 USING (unitid) WHERE USUAL AND efalevel = 1 AND eftotlt >= 30000"}
sql_gap: {sql: "SELECT sum(eftotlw) - sum(eftotlm) AS gap, sum(eftotlw) AS women, sum(eftotlm) AS men FROM ef2021a JOIN hd2021 USING (unitid) WHERE USUAL AND efalevel = 1 AND stabbr = 'MS'"}
grads_pay: {file: other-data/recent-grads.csv, sql: "SELECT major, major_category, median FROM recent_grads ORDER BY 3 DESC LIMIT 4"}
grads_share: {file: other-data/recent-grads.csv, plan: {measures: [low_wage_jobs], filters: {major_category: [Arts]}, percent_of: employed}}
strikes_airports: {file: dated/faa_birdstrikes.csv, plan: {measures: [row_count], periods: [2001], by: [airport_name], rank: {limit: 5}}}
strikes_change: {file: dated/faa_birdstrikes.csv, plan: {measures: [row_count], periods: [1995, 2000], filters: {wildlife_size: [Large]}, change: percent}}
strikes_months: {file: dated/faa_birdstrikes.csv, plan: {measures: [row_count], periods: [2001], by: [month]}}
strikes_speed: {file: dated/faa_birdstrikes.csv, sql: "SELECT wildlife_size, avg(speed_ias_in_knots) AS knots, count(*) AS strikes FROM faa_birdstrikes WHERE phase_of_flight = 'Climb' GROUP BY 1"}
strikes_damage: {file: dated/faa_birdstrikes.csv, plan: {measures: [row_count], filters: {effect_amount_of_damage: [Substantial]}, share: [effect_amount_of_damage]}}
