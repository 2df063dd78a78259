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
wv_decade: {plan: {measures: [enrollment], periods: [2010, 2022], filters: {state: [WV]}, change: percent}}
black_flagship: {plan: {measures: [enrollment], periods: [2022], filters: {institution: [100751], race: [black], student_level: [undergraduate]}, share: [race]}}
freshmen_pandemic: {plan: {measures: [enrollment], periods: [2019, 2020], filters: {student_level: [first_time]}, by: [sex], change: percent}}
chicago_biggest: {plan: {measures: [enrollment], periods: [2022], filters: {city: [Chicago], state: [IL]}, by: [institution], rank: {limit: 4}}}
closed_control: {plan: {measures: [closures], periods: [2019], by: [control]}}
northeastern_rate: {plan: {measures: [acceptance_rate], periods: [2019, 2023], filters: {institution: [167358]}, change: difference}}
howard_applicants: {plan: {measures: [applications], periods: [2018, 2023], filters: {institution: [131520]}, change: percent}}
priciest_total: {plan: {measures: [cost_of_attendance], periods: [2023], filters: {state: [CT]}, by: [institution], rank: {limit: 4}}}
net_by_income: {plan: {measures: [net_price], periods: [2021], filters: {institution: [152080]}, by: [income]}}
pell_dollars: {plan: {measures: [aid_total], periods: [2021], filters: {aid_type: [pell], state: [LA]}}}
on_time_carolinas: {plan: {measures: [on_time_graduation_rate], periods: [2022], filters: {state: [NC, SC], control: [public]}, by: [state]}}
two_year_finish: {plan: {measures: [two_year_graduation_rate], periods: [2018 to 2022], filters: {state: [TN], control: [public]}}}
retention_akron: {plan: {measures: [retention_rate], periods: [2019, 2022], filters: {institution: [200800]}, change: difference}}
law_women: {plan: {measures: [awards], periods: [2023], filters: {award_level: [doctorate], field: ["22.0101"], sex: [women]}, share: [sex]}}
iowa_awards: {plan: {measures: [awards], periods: [2023], filters: {state: [IA], award_level: [associate, bachelors, masters]}, by: [award_level]}}
duke_endowment: {plan: {measures: [endowment], periods: [2019 to 2022], filters: {institution: [198419]}}}
teaching_spend: {plan: {measures: [instruction_expenses], periods: [2021], filters: {level: [four_year]}, by: [control], per: fte_enrollment}}
oklahoma_pay_place: {plan: {measures: [faculty_salary], periods: [2022], filters: {control: [public]}, by: [state], rank: {find: OK, limit: 3}}}
tenure_florida: {plan: {measures: [faculty], periods: [2022], filters: {state: [FL], control: [public]}, by: [tenure]}}
vermont_outsiders: {plan: {measures: [enrollment], periods: [2022], filters: {institution: [231174], student_level: [first_time], residency: [out_of_state]}, share: [residency]}}
sql_native: {sql: "SELECT stabbr AS state, sum(efaiant) AS native_students FROM ef2022a JOIN hd2022 USING (unitid) WHERE USUAL AND efalevel = 1 GROUP BY 1 ORDER BY 2 DESC LIMIT 5"}
sql_tiny: {sql: "SELECT count(*) AS colleges FROM ef2022a JOIN hd2022 USING (unitid) WHERE USUAL AND efalevel = 1 AND sector = 2 AND eftotlt < 1000 AND stabbr = 'PA'"}
sql_easiest: {sql: "SELECT instnm AS college, 100.0 * admssn / applcn AS admit_percent FROM adm2023 JOIN hd2023 USING (unitid) WHERE stabbr = 'GA' AND applcn >= 5000 ORDER BY 2 DESC LIMIT 4"}
sql_sat_math: {sql: "SELECT instnm AS college, satmt25 AS math_25th, satmt75 AS math_75th FROM adm2022 JOIN hd2022 USING (unitid) WHERE unitid IN (139755, 139959)"}
sql_premium: {sql: "SELECT instnm AS college, chg3ay3 - chg2ay3 AS extra_for_out_of_state FROM ic2022_ay JOIN hd2022 USING (unitid) WHERE USUAL AND sector = 1 AND stabbr = 'MI' AND chg3ay3 IS NOT NULL ORDER BY 2 DESC LIMIT 4"}
sql_psychology: {sql: "SELECT sum(ctotalw) AS women, sum(ctotalm) AS men FROM c2023_a JOIN hd2023 USING (unitid) WHERE USUAL AND cipcode LIKE '42.%' AND awlevel = 5 AND majornum = 1"}
sql_new_doctors: {sql: "SELECT sum(ctotalw) AS women, sum(ctotalt) AS graduates, 100.0 * sum(ctotalw) / sum(ctotalt) AS women_percent FROM c2023_a JOIN hd2023 USING (unitid) WHERE USUAL AND cipcode = '51.1201' AND awlevel = 18 AND majornum = 1"}
sql_billionaires: {sql: "SELECT count(*) AS colleges, sum(f2h02) AS endowments FROM f2122_f2 JOIN hd2022 USING (unitid) WHERE USUAL AND f2h02 >= 1000000000"}
sql_kansas_retention: {sql: "SELECT instnm AS college, ret_pcf AS retention_percent FROM ef2022d JOIN hd2022 USING (unitid) WHERE unitid IN (155317, 155399, 156125) ORDER BY 2 DESC"}
strikes_southwest: {file: dated/faa_birdstrikes.csv, plan: {measures: [row_count], periods: [1994, 2001], filters: {aircraft_airline_operator: [SOUTHWEST AIRLINES]}, change: percent}}
strikes_quarters: {file: dated/faa_birdstrikes.csv, plan: {measures: [row_count], periods: [2000], by: [quarter]}}
strikes_hawaii_airlines: {file: dated/faa_birdstrikes.csv, plan: {measures: [row_count], filters: {origin_state: [Hawaii]}, by: [aircraft_airline_operator], rank: {limit: 3}}}
grads_business_size: {file: other-data/recent-grads.csv, plan: {measures: [total], filters: {major_category: [Business]}, by: [major], rank: {limit: 4}}}
grads_majors_each: {file: other-data/recent-grads.csv, plan: {measures: [row_count], by: [major_category], rank: {limit: 3}}}
grads_science_employed: {file: other-data/recent-grads.csv, plan: {measures: [employed], filters: {major_category: [Physical Sciences, Biology & Life Science]}, by: [major_category]}}
strikes_damage_rate: {file: dated/faa_birdstrikes.csv, sql: "SELECT wildlife_size, 100.0 * count(*) FILTER (WHERE effect_amount_of_damage = 'Substantial') / count(*) AS substantial_percent, count(*) AS strikes FROM faa_birdstrikes GROUP BY 1 ORDER BY 2 DESC"}
strikes_costly_years: {file: dated/faa_birdstrikes.csv, sql: "SELECT year(flight_date) AS year, sum(cost_total) AS cost FROM faa_birdstrikes GROUP BY 1 ORDER BY 2 DESC LIMIT 3"}
strikes_takeoff_speed: {file: dated/faa_birdstrikes.csv, sql: "SELECT median(speed_ias_in_knots) AS median_knots, max(speed_ias_in_knots) AS top_knots FROM faa_birdstrikes WHERE phase_of_flight = 'Take-off run'"}
grads_nursing_range: {file: other-data/recent-grads.csv, sql: "SELECT p25th, median, p75th FROM recent_grads WHERE major = 'NURSING'"}
grads_econ_english: {file: other-data/recent-grads.csv, sql: "SELECT major, median, total FROM recent_grads WHERE major IN ('ECONOMICS', 'HISTORY', 'ENGLISH LANGUAGE AND LITERATURE') ORDER BY 2 DESC"}
cc_washington: {plan: {measures: [enrollment], periods: [2018 to 2022], filters: {community_college: ["yes"], state: [WA]}}}
nevada_races: {plan: {measures: [enrollment], periods: [2022], filters: {state: [NV]}, by: [race], share: [race]}}
online_years: {plan: {measures: [online_share], periods: [2018 to 2022], filters: {control: [public]}}}
regions_change: {plan: {measures: [enrollment], periods: [2017, 2022], filters: {region: [new_england, great_lakes, southeast, southwest]}, by: [region], change: percent}}
for_profit_count: {plan: {measures: [institutions], periods: [2010, 2022], filters: {control: [for_profit]}, change: difference}}
flagship_selective: {plan: {measures: [acceptance_rate], periods: [2023], filters: {flagship: ["yes"]}, by: [institution], rank: {order: lowest, limit: 5}}}
sat_senders: {plan: {measures: [sat_submission_rate], periods: [2019 to 2022], filters: {institution: [190415]}}}
purdue_freeze: {plan: {measures: [published_tuition], periods: [2018 to 2023], filters: {institution: [243780]}}}
cc_cheapest_states: {plan: {measures: [tuition], periods: [2022], filters: {community_college: ["yes"]}, by: [state], rank: {order: lowest, limit: 5}}}
pell_recipients_change: {plan: {measures: [aid_recipients], periods: [2018, 2022], filters: {aid_type: [pell], state: [NM]}, change: percent}}
pell_finishers: {plan: {measures: [bachelors_graduation_rate], periods: [2021], filters: {pell: ["no", "yes"], state: [MI]}, gap: pell}}
low_finishers: {plan: {measures: [institutions], periods: [2022], filters: {level: [four_year], control: [public]}, thresholds: [{measure: bachelors_graduation_rate, less_than: 40}]}}
popular_majors: {plan: {measures: [awards], periods: [2023], filters: {award_level: [bachelors], state: [CO]}, by: [field], rank: {limit: 5}}}
welders: {plan: {measures: [awards], periods: [2022], filters: {field: ["48.0508"]}, by: [state], rank: {limit: 4}}}
tuition_reliance: {plan: {measures: [tuition_revenue], periods: [2019], filters: {institution: [144740]}, percent_of: revenue}}
in_the_red: {plan: {measures: [institutions], periods: [2020], filters: {state: [NY], control: [nonprofit]}, thresholds: [{measure: expenses, minus: revenue, more_than: 0}]}}
gifts_texas: {plan: {measures: [gift_revenue], periods: [2022], filters: {state: [TX]}, by: [institution], rank: {limit: 3}}}
adjunct_share: {plan: {measures: [all_faculty], periods: [2021], filters: {attendance: [part_time], state: [NJ]}, share: [attendance]}}
assistant_pay_gap: {plan: {measures: [faculty_salary], periods: [2022], filters: {institution: [228778], sex: [men, women], academic_rank: [assistant_professor]}, gap: sex}}
median_arts_college: {plan: {measures: [enrollment], periods: [2022], filters: {carnegie: [liberal_arts]}, across: median}}
sql_foreign_share: {sql: "SELECT sum(efnralt) AS international, sum(eftotlt) AS graduate_students, 100.0 * sum(efnralt) / sum(eftotlt) AS international_percent FROM ef2022a JOIN hd2022 USING (unitid) WHERE USUAL AND efalevel = 12 AND stabbr = 'MA'"}
sql_cities: {sql: "SELECT city, sum(eftotlt) AS students FROM ef2022a JOIN hd2022 USING (unitid) WHERE USUAL AND efalevel = 1 AND stabbr = 'TN' GROUP BY 1 ORDER BY 2 DESC LIMIT 4"}
sql_turned_away: {sql: "SELECT applcn AS applied, admssn AS admitted, applcn - admssn AS not_admitted FROM adm2023 WHERE unitid = 193900"}
sql_sixty: {sql: "SELECT count(*) AS colleges FROM ic2023_ay JOIN hd2023 USING (unitid) WHERE USUAL AND chg2ay3 > 60000"}
sql_price_rise: {sql: "SELECT a.chg2ay3 AS price_2018, b.chg2ay3 AS price_2023, 100.0 * (b.chg2ay3 - a.chg2ay3) / a.chg2ay3 AS rise_percent FROM ic2018_ay a JOIN ic2023_ay b USING (unitid) WHERE unitid = 223232"}
sql_journalism_schools: {sql: "SELECT instnm AS college, sum(ctotalt) AS degrees FROM c2022_a JOIN hd2022 USING (unitid) WHERE USUAL AND cipcode LIKE '09.04%' AND awlevel = 5 AND majornum = 1 GROUP BY 1 ORDER BY 2 DESC LIMIT 5"}
sql_online_giants: {sql: "SELECT instnm AS college, efdeexc AS online_only, efdetot AS students FROM ef2022a_dist JOIN hd2022 USING (unitid) WHERE USUAL AND efdelev = 1 ORDER BY 2 DESC LIMIT 4"}
sql_professor_pay: {sql: "SELECT instnm AS college, saeq9at AS salary FROM sal2022_is JOIN hd2022 USING (unitid) WHERE arank = 1 AND stabbr = 'IL' AND saeq9at IS NOT NULL ORDER BY 2 DESC LIMIT 4"}
sql_latino_quarter: {sql: "SELECT stabbr AS state, count(*) AS colleges FROM ef2022a JOIN hd2022 USING (unitid) WHERE USUAL AND efalevel = 2 AND control = 1 AND efhispt >= 0.25 * eftotlt GROUP BY 1 ORDER BY 2 DESC LIMIT 4"}
strikes_approach: {file: dated/faa_birdstrikes.csv, plan: {measures: [row_count], filters: {phase_of_flight: [Approach], origin_state: [New York]}, share: [phase_of_flight]}}
strikes_size_bill: {file: dated/faa_birdstrikes.csv, plan: {measures: [cost_total], by: [wildlife_size]}}
strikes_california_bill: {file: dated/faa_birdstrikes.csv, plan: {measures: [cost_total], periods: [1998], filters: {origin_state: [California]}}}
grads_computing_women: {file: other-data/recent-grads.csv, plan: {measures: [women], filters: {major_category: [Computers & Mathematics]}, percent_of: total}}
grads_low_wage_fields: {file: other-data/recent-grads.csv, plan: {measures: [low_wage_jobs], by: [major_category], percent_of: employed, rank: {limit: 4}}}
strikes_known_birds: {file: dated/faa_birdstrikes.csv, sql: "SELECT wildlife_species, count(*) AS strikes FROM faa_birdstrikes WHERE wildlife_species NOT LIKE 'Unknown%' GROUP BY 1 ORDER BY 2 DESC LIMIT 5"}
strikes_nashville_hours: {file: dated/faa_birdstrikes.csv, sql: "SELECT time_of_day, count(*) AS strikes FROM faa_birdstrikes WHERE airport_name = 'NASHVILLE INTL' GROUP BY 1 ORDER BY 2 DESC"}
strikes_couriers: {file: dated/faa_birdstrikes.csv, sql: "SELECT aircraft_airline_operator, count(*) AS strikes FROM faa_birdstrikes WHERE aircraft_airline_operator IN ('FEDEX EXPRESS', 'UPS AIRLINES') AND year(flight_date) BETWEEN 1997 AND 2001 GROUP BY 1"}
grads_worst_paid: {file: other-data/recent-grads.csv, sql: "SELECT major, median FROM recent_grads ORDER BY 2, 1 LIMIT 5"}
grads_mostly_women: {file: other-data/recent-grads.csv, sql: "SELECT count(*) AS majors FROM recent_grads WHERE women > men"}
grads_most_male: {file: other-data/recent-grads.csv, sql: "SELECT major, 100.0 * men / total AS men_percent FROM recent_grads WHERE total >= 10000 ORDER BY 2 DESC LIMIT 4"}
foreign_campuses: {plan: {measures: [enrollment], periods: [2022], filters: {race: [nonresident]}, by: [institution], rank: {limit: 5}}}
states_grew: {plan: {measures: [enrollment], periods: [2019, 2022], by: [state], change: difference, tally: rose}}
tulane_admits: {plan: {measures: [applications, admissions, acceptance_rate], periods: [2022], filters: {institution: [160755]}}}
dorm_prices: {plan: {measures: [room_and_board], periods: [2023], filters: {state: [OR], level: [four_year], control: [public, nonprofit]}, by: [control]}}
borrowers_control: {plan: {measures: [aid_share], periods: [2021], filters: {aid_type: [federal_loans]}, by: [control]}}
hbcu_finishers: {plan: {measures: [bachelors_graduation_rate], periods: [2022], filters: {hbcu: ["yes"]}, by: [institution], rank: {limit: 4}}}
computing_boom: {plan: {measures: [awards], periods: [2020, 2024], filters: {award_level: [bachelors], field: ["11"]}, change: percent}}
state_money_real: {plan: {measures: [state_appropriations], periods: [2010, 2021], filters: {state: [LA]}, change: percent, constant_dollars: true}}
discounting: {plan: {measures: [discount_rate], periods: [2017, 2022], filters: {control: [nonprofit], state: [OH]}}}
employers_missouri: {plan: {measures: [employees], periods: [2021], filters: {state: [MO]}, by: [institution], rank: {limit: 3}}}
sql_temple_drop: {sql: "SELECT a.eftotlt AS fall_2018, b.eftotlt AS fall_2022, b.eftotlt - a.eftotlt AS change FROM ef2018a a JOIN ef2022a b USING (unitid) WHERE a.efalevel = 1 AND b.efalevel = 1 AND unitid = 216339"}
sql_auburn_years: {sql: "SELECT 2019 AS year, applcn AS applications FROM adm2019 WHERE unitid = 100858 UNION ALL SELECT 2021, applcn FROM adm2021 WHERE unitid = 100858 UNION ALL SELECT 2023, applcn FROM adm2023 WHERE unitid = 100858 ORDER BY 1"}
sql_dakota_prices: {sql: "SELECT stabbr AS state, avg(chg2ay3) AS price, count(chg2ay3) AS colleges FROM ic2023_ay JOIN hd2023 USING (unitid) WHERE USUAL AND sector = 1 AND stabbr IN ('ND', 'SD', 'MT') GROUP BY 1 ORDER BY 2 DESC"}
sql_pell_berea: {sql: "SELECT upgrntn AS pell_students, upgrntp AS pell_percent, upgrnta AS average_grant FROM sfa2021 WHERE unitid = 156295"}
strikes_ohare: {file: dated/faa_birdstrikes.csv, plan: {measures: [row_count], periods: [1997 to 2001], filters: {airport_name: ["CHICAGO O'HARE INTL ARPT"]}}}
strikes_states_up: {file: dated/faa_birdstrikes.csv, plan: {measures: [row_count], periods: [1996, 2001], by: [origin_state], change: difference, rank: {limit: 4}}}
grads_degree_jobs: {file: other-data/recent-grads.csv, plan: {measures: [college_jobs, non_college_jobs], filters: {major: [PSYCHOLOGY]}}}
strikes_pricey: {file: dated/faa_birdstrikes.csv, sql: "SELECT count(*) AS strikes, sum(cost_total) AS cost FROM faa_birdstrikes WHERE cost_total >= 100000"}
strikes_delta_worst: {file: dated/faa_birdstrikes.csv, sql: "SELECT flight_date, airport_name, wildlife_species, cost_total FROM faa_birdstrikes WHERE aircraft_airline_operator = 'DELTA AIR LINES' ORDER BY 4 DESC LIMIT 1"}
grads_category_jobless: {file: other-data/recent-grads.csv, sql: "SELECT major_category, 100.0 * sum(unemployed) / (sum(employed) + sum(unemployed)) AS jobless_percent FROM recent_grads GROUP BY 1 ORDER BY 2 LIMIT 4"}
