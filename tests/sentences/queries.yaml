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
