# Small invented files, each with a trap. A case is a question, the replies that it leads to (by
# their first words), and then the answer's value, or the words that the answer must have.
a running total:
  {file: cumulative.csv, ask: "How many deaths in Marsh?", reply: running total, value: 19}
head counts:
  {file: stock.csv, ask: "How many inmates in Eastgate?", reply: at one time, value: 420, says: [April 2022]}
a federal system among states:
  {file: federal.csv, ask: "How many deaths were there?", reply: separate, value: 330}
the nation among cities:
  {file: national.csv, ask: "How many homicides in 2022?", value: 90, says: [National]}
the nation by name:
  {file: national.csv, ask: "How many homicides in National in 2022?", value: 9400}
a sentinel:
  {file: sentinel.csv, ask: "What is the average median income in Marshton?", value: 52000}
a percent format:
  {file: percent.xlsx, ask: "What is the change in percent turnout in Marsh?", says: ["-5.3%"]}
namesakes:
  file: namesakes.csv
  ask: Which hospital has the most readmissions?
  says: [Kestrel Medical Center, "120"]
an outline in thousands:
  {file: outline.csv, ask: total holders, value: 1450000}
one area's figure on each of its rows:
  file: repeated.csv
  ask: Which county had the most total votes?
  reply: once
  says: [Marsh County, "91,000"]
a home's places on each inspection:
  {file: attribute.csv, ask: total places, reply: once, value: 77}
homes that were inspected more than once:
  {file: attribute.csv, ask: "How many homes are there?", value: 3}
a header merged over a rank and a name:
  {file: merged.xlsx, ask: "How many contractors are there?", value: 5}
rows that are counts:
  {file: counted.csv, ask: "What is the average age?", reply: Weight, says: ["18.5"]}
survey weights:
  {file: weights.csv, ask: "What share of rows are Support?", reply: Weight, value: 30}
a top-code:
  file: acs.csv
  ask: >-
    Which geographic area name has the highest estimate median household income in the past 12
    months (in 2022 inflation-adjusted dollars)?
  says: ["Vale County, Ohio", "250,000+"]
months as text:
  {file: months.csv, ask: total handgun in Ohio in 2020, reply: adds up, value: 250}
months of dates:
  {file: crashes.csv, ask: "How many rows by month?", column: [2, 1, 2]}
rows named by their identifier:
  {file: crashes.csv, ask: "How many crashes in Marshton?", value: 3}
a header that is an everyday word:
  {file: population.csv, ask: total population by jail, reply: at one time, column: [420, 118, 77]}
a header in camel case:
  {file: camel.csv, ask: "What is the medianpricepersqft in Ridgeby?", value: 305}
a column for each year:
  {file: wide.csv, ask: "How did Marsh change from 2019 to 2021?", value: 10, says: ["20"]}
a rate over two files:
  file: cumulative.csv
  beside: residents.csv
  ask: deaths per capita by county
  reply: running total
  column: [3, 0.95, 0.5]
cells merged down:
  {file: suspensions_merged.xlsx, ask: total suspensions in Northfield, value: 101}
a ranking of cells merged down:
  {file: suspensions_merged.xlsx, ask: which district has the most suspensions, value: Northfield}
a year that is incomplete:
  file: overdoses.csv
  ask: percent change in total overdoses from 2023 to 2024
  reply: adds up
  says: ["13.3%", April]
months by name:
  {file: overdoses.csv, ask: total overdoses by month in 2024, column: [34, 34, 34, 34]}
months with no year:
  file: rescues.csv
  ask: total rescues by month
  column: [4, 6, 9, 14, 22, 37, 51, 48, 25, 12, 7, 5]
regions among their states:
  {file: regions.csv, ask: "How many deaths were there?", value: 340}
a figure that no header names:
  {file: wide.csv, ask: "Which county was highest in 2021?", value: Marsh}
a total that is more than its listed parts:
  {file: leading.csv, ask: "How many deaths in Ohio in 2020?", value: 900}
the nation's row of such a total:
  {file: leading.csv, ask: "How many deaths in the United States in 2020?", value: 1650}
such a total, with the nation's row among its states:
  {file: leading.csv, ask: "How many deaths in 2020?", value: 1650}
a share of such a total:
  {file: leading.csv, ask: "What share of deaths in Iowa in 2020 were Cancer?", value: 30}
a last row that is more than the rows above it:
  {file: top_three.csv, ask: "What is the total amount?", value: 4000}
a figure that repeats in each race, where one year had two:
  {file: races.csv, ask: "How many total votes in Marsh in 2018?", reply: once, value: 14659}
groups among countries, in a ranking:
  {file: income_groups.csv, ask: "Which country has the most emissions?", reply: counted in, says: [Japan had the most]}
groups among countries, in a sum:
  {file: income_groups.csv, ask: total emissions, reply: counted in, value: 2560}
one country beside such groups:
  {file: income_groups.csv, ask: emissions in Japan, value: 1050}
a number with a stray letter:
  {file: stray.csv, ask: total amount, reply: is 2805, value: 3405}
the same, if it is to be left out:
  {file: stray.csv, ask: total amount, reply: left out, value: 600, says: ["2,805a"]}
dates that may have the day first, where they are not asked about:
  {file: checked.csv, ask: "How many inmates in Elm?", value: 300}
