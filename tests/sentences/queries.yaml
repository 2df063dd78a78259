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
transfers: {plan: {measures: [enrollment], periods: [2021], filters: {student_level: [transfer], state: [CA], control: [public]}}}
older: {plan: {measures: [enrollment], periods: [2021], by: [age], filters: {state: [UT]}}}
rural_change: {plan: {measures: [enrollment], periods: [2017, 2021], by: [locale], change: percent}}
catholic: {plan: {measures: [institutions], periods: [2021], filters: {religion: [catholic]}, by: [state], rank: {limit: 4}}}
research: {plan: {measures: [research_expenses], periods: [2021], by: [institution], filters: {state: [MD]}, rank: {limit: 3}}}
appropriations: {plan: {measures: [state_appropriations], periods: [2021], filters: {state: [CO, WY]}, by: [state], per: enrollment}}
history_degrees: {plan: {measures: [awards], periods: [2020 to 2023], filters: {award_level: [bachelors], field: ["54"]}}}
engineers: {plan: {measures: [awards], periods: [2021], filters: {award_level: [doctorate], field: ["14"], sex: [women]}, share: [sex]}}
ratio: {plan: {measures: [student_faculty_ratio], periods: [2021], filters: {institution: [186131, 104151]}, by: [institution]}}
tribal: {plan: {measures: [enrollment], periods: [2021], filters: {tribal: ["yes"]}, by: [state], rank: {limit: 3}}}
pell_gap: {plan: {measures: [bachelors_graduation_rate], periods: [2021], filters: {sex: [women, men], state: [TN]}, gap: sex}}
place: {plan: {measures: [tuition], periods: [2021], filters: {control: [public], level: [four_year]}, by: [state], rank: {find: NJ, limit: 3}}}
gainers: {plan: {measures: [applications], periods: [2019, 2022], by: [institution], filters: {state: [MA]}, change: difference, rank: {limit: 4}}}
sql_part: {sql: "SELECT sum(eftotlt) FILTER (WHERE efalevel = 41) AS part_time, sum(eftotlt) FILTER (WHERE efalevel = 21) AS full_time FROM ef2021a JOIN hd2021 USING (unitid) WHERE USUAL AND stabbr = 'OR' AND sector = 4"}
sql_cheap: {sql: "SELECT instnm AS college, chg2ay3 AS price FROM ic2021_ay JOIN hd2021 USING (unitid) WHERE sector = 1 AND stabbr = 'MN' AND chg2ay3 IS NOT NULL ORDER BY 2 LIMIT 4"}
sql_yield: {sql: "SELECT instnm AS college, admssn AS admitted, enrlt AS enrolled, 100.0 * enrlt / admssn AS yield_percent FROM adm2022 JOIN hd2022 USING (unitid) WHERE unitid IN (144050, 147767)"}
sql_hbcus: {sql: "SELECT stabbr AS state, count(*) AS colleges FROM hd2021 WHERE hbcu = 1 AND USUAL GROUP BY 1 ORDER BY 2 DESC LIMIT 5"}
grads_jobless: {file: other-data/recent-grads.csv, sql: "SELECT major, 100 * unemployment_rate AS jobless_percent FROM recent_grads WHERE total >= 50000 ORDER BY 2 DESC LIMIT 4"}
grads_count: {file: other-data/recent-grads.csv, plan: {measures: [row_count], filters: {median: [">= 50000"]}}}
grads_gap: {file: other-data/recent-grads.csv, plan: {measures: [women], filters: {major_category: [Health]}, minus: men}}
strikes_cost: {file: dated/faa_birdstrikes.csv, plan: {measures: [cost_total], by: [aircraft_airline_operator], rank: {limit: 4}}}
strikes_dusk: {file: dated/faa_birdstrikes.csv, plan: {measures: [row_count], periods: [1999], by: [time_of_day], share: [time_of_day]}}
strikes_species: {file: dated/faa_birdstrikes.csv, sql: "SELECT count(*) AS strikes, sum(cost_total) AS cost FROM faa_birdstrikes WHERE wildlife_species = 'Canada goose' AND flight_date >= '1998-01-01'"}
strikes_worst: {file: dated/faa_birdstrikes.csv, sql: "SELECT flight_date, airport_name, cost_total FROM faa_birdstrikes ORDER BY 3 DESC LIMIT 3"}
latino_change: {plan: {measures: [enrollment], periods: [2010, 2021], filters: {race: [hispanic], state: [GA]}, change: percent}}
graduate_states: {plan: {measures: [enrollment], periods: [2021], filters: {student_level: [graduate]}, by: [state], rank: {limit: 4}}}
admit_trend: {plan: {measures: [acceptance_rate], periods: [2018 to 2022], filters: {institution: [166027]}}}
teachers: {plan: {measures: [awards], periods: [2021], filters: {award_level: [masters], field: ["13"], state: [NY, NJ]}, by: [state]}}
smallest: {plan: {measures: [enrollment], periods: [2021], by: [state], rank: {order: lowest, limit: 4}}}
retention_control: {plan: {measures: [retention_rate], periods: [2021], by: [control], filters: {level: [four_year]}}}
pell_average: {plan: {measures: [aid_average], periods: [2021], filters: {aid_type: [pell], state: [KY]}}}
men_share: {plan: {measures: [enrollment], periods: [2021], filters: {sex: [men], hbcu: ["yes"]}, share: [sex]}}
revenue: {plan: {measures: [revenue], periods: [2021], filters: {institution: [206084]}}}
sql_freshmen: {sql: "SELECT instnm AS college, enrlt AS freshmen FROM adm2021 JOIN hd2021 USING (unitid) WHERE stabbr = 'IN' ORDER BY 2 DESC LIMIT 4"}
sql_women: {sql: "SELECT 100.0 * sum(eftotlw) / sum(eftotlt) AS women_percent, sum(eftotlw) AS women FROM ef2021a JOIN hd2021 USING (unitid) WHERE USUAL AND efalevel = 12 AND stabbr = 'WA'"}
sql_prices: {sql: "SELECT chg2ay3 AS in_state, chg3ay3 AS out_of_state FROM ic2021_ay WHERE unitid = 110662"}
sql_sectors: {sql: "SELECT control, count(*) AS colleges FROM hd2021 WHERE USUAL AND stabbr = 'MO' AND sector <> 0 GROUP BY 1"}
grads_part: {file: other-data/recent-grads.csv, sql: "SELECT major_category, sum(part_time) AS part_time FROM recent_grads GROUP BY 1 ORDER BY 2 DESC LIMIT 4"}
grads_one: {file: other-data/recent-grads.csv, plan: {measures: [employed, unemployed], filters: {major: [JOURNALISM]}}}
grads_fewest: {file: other-data/recent-grads.csv, plan: {measures: [women], by: [major_category], rank: {order: lowest, limit: 3}}}
strikes_military: {file: dated/faa_birdstrikes.csv, plan: {measures: [row_count], periods: [1996 to 2000], filters: {aircraft_airline_operator: [MILITARY]}}}
strikes_models: {file: dated/faa_birdstrikes.csv, sql: "SELECT aircraft_make_model, count(*) AS strikes FROM faa_birdstrikes WHERE year(flight_date) = 1998 GROUP BY 1 ORDER BY 2 DESC LIMIT 4"}
strikes_mean: {file: dated/faa_birdstrikes.csv, plan: {measures: [average_cost_repair], filters: {effect_amount_of_damage: [Substantial]}}}
strikes_large: {file: dated/faa_birdstrikes.csv, plan: {measures: [row_count], periods: [2000], filters: {wildlife_size: [Large], origin_state: [Texas]}, share: [wildlife_size]}}
