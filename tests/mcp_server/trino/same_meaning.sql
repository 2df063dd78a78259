-- Whole numbers and decimals divide as doubles
SELECT id, id / 2 AS half, amount / 7 AS part, 1.0 * ward / 3 AS third, CAST(id AS DECIMAL(9, 1)) / 3 AS x FROM city_fines ORDER BY id;
-- A share
SELECT round(100.0 * count(*) FILTER (WHERE paid) / count(*), 3) AS share, count_if(paid) AS n FROM city_fines;
-- Division by zero
SELECT ward, 5 / people AS a, 0 / people AS b, 5 / nullif(people, 0) AS c FROM city_wards ORDER BY 1;
-- A mean of decimals keeps its digits
SELECT avg(amount) AS a, avg(DISTINCT amount) AS b, avg(ward) AS c, avg(amount) FILTER (WHERE ward = 2) AS d, avg(amount / 3) AS e FROM city_fines;
-- Aggregates
SELECT sum(amount) AS a, min(kind) AS b, max(issued) AS c, count(DISTINCT kind) AS d, bool_and(paid) AS e, bool_or(paid) AS f, stddev(amount) AS g, stddev_pop(speed) AS h, stddev_samp(id) AS i, variance(id) AS j, var_pop(id) AS k, corr(id, speed) AS l FROM city_fines;
-- Aggregates of no rows
SELECT sum(amount) AS a, count(*) AS b, avg(id) AS c FROM city_fines WHERE id > 99;
-- Arithmetic
SELECT abs(-speed) AS a, ceil(speed) AS b, floor(amount) AS c, round(speed, 1) AS d, round(amount) AS e, -id % 3 AS f, pow(id, 2) AS g, sqrt(id) AS h, ln(id) AS i, log(id) AS j, log2(id) AS k, exp(id) AS l, amount * 1.05 - 1 + id AS m, round(id * 15, -1) AS n FROM city_fines ORDER BY id;
-- GROUP BY ALL
SELECT kind, year(issued) AS year, 'x' AS tag, sum(amount) AS total FROM city_fines GROUP BY ALL ORDER BY 1, 2;
-- GROUP BY ALL with nothing to group by
SELECT 2024 AS year, count(*) AS n FROM city_fines GROUP BY ALL;
-- Names of selected columns in other clauses
SELECT ward * 10 AS tens, sum(amount) AS total, total / 2 AS half FROM city_fines WHERE tens < 50 GROUP BY tens HAVING total > 100 ORDER BY half DESC;
-- A selected column named like a stored one
SELECT ward, sum(amount) AS amount FROM city_fines GROUP BY ward HAVING sum(amount) > 1 ORDER BY amount DESC;
-- The same, sorted by the aggregate
SELECT ward, sum(amount) AS amount FROM city_fines GROUP BY ward ORDER BY sum(amount) DESC;
-- In HAVING, such a name is the selected column
SELECT ward, sum(amount) AS amount FROM city_fines GROUP BY ward HAVING amount > 130 ORDER BY 1;
-- In WHERE and GROUP BY, it is the stored one
SELECT ward % 2 AS ward, count(*) AS n FROM city_fines WHERE ward > 1 GROUP BY ward ORDER BY 1, 2;
-- In an expression that sorts, it is the stored one
SELECT -id AS id FROM city_fines ORDER BY id + 1 LIMIT 2;
-- In a window, it is the stored one
SELECT -id AS id, rank() OVER (ORDER BY id) AS place FROM city_fines ORDER BY 1;
-- Blanks sort last
SELECT amount FROM city_fines ORDER BY amount DESC LIMIT 3 OFFSET 1;
-- Unless asked otherwise
SELECT DISTINCT kind FROM city_fines ORDER BY kind NULLS FIRST;
-- Subtotals
SELECT ward, paid, grouping(ward) AS g, count(*) AS n FROM city_fines GROUP BY ROLLUP (ward, paid) ORDER BY 1, 2, 3, 4;
-- Grouping sets and cubes
SELECT ward, count(*) AS n FROM city_fines GROUP BY GROUPING SETS ((ward), ()) UNION ALL SELECT ward, 0 FROM city_wards GROUP BY CUBE (ward) ORDER BY 1, 2;
-- Windows
SELECT id, row_number() OVER (ORDER BY amount DESC, id) AS a, rank() OVER (ORDER BY amount) AS b, dense_rank() OVER (ORDER BY amount DESC) AS c, percent_rank() OVER (ORDER BY id) AS d, cume_dist() OVER (ORDER BY id) AS e, ntile(3) OVER (ORDER BY id) AS f, lag(amount) OVER (ORDER BY id) AS g, lead(id, 2, 0) OVER (ORDER BY id) AS h, first_value(id) OVER (PARTITION BY ward ORDER BY id) AS i, last_value(id) OVER (ORDER BY id) AS j, avg(amount) OVER (ORDER BY id ROWS BETWEEN 1 PRECEDING AND CURRENT ROW) AS k FROM city_fines ORDER BY id;
-- A share of the total
SELECT ward, 100 * sum(amount) / sum(sum(amount)) OVER () AS share FROM city_fines GROUP BY 1 ORDER BY 1;
-- USING, with the key named by its table
SELECT w.ward, name, sum(f.amount) AS total FROM city_fines f JOIN city_wards w USING (ward) GROUP BY ALL ORDER BY 1;
-- A full join, and its star
SELECT * FROM city_fines FULL JOIN city_wards USING (ward) ORDER BY id, ward;
-- A join in brackets
SELECT f.id, w.name FROM (city_fines f LEFT JOIN city_wards w ON f.ward = w.ward) ORDER BY 1;
-- Subqueries
SELECT name, (SELECT count(*) FROM city_fines f WHERE f.ward = w.ward) AS n FROM city_wards w WHERE EXISTS (SELECT 1 FROM city_fines f WHERE f.ward = w.ward) OR ward NOT IN (SELECT ward FROM city_fines) ORDER BY 1;
-- WITH clauses, one of them named like a table
WITH city_wards AS (SELECT * EXCLUDE (people) FROM city_wards WHERE ward < 3), b (w) AS (FROM city_wards SELECT ward) SELECT * FROM city_wards, b ORDER BY 1, 3;
-- Set operations, where INTERSECT binds first
SELECT ward FROM city_fines EXCEPT SELECT ward FROM city_wards INTERSECT SELECT 1 UNION SELECT 77 ORDER BY 1;
-- VALUES
SELECT name, word FROM city_wards JOIN (VALUES (1, 'one'), (2, 'two')) v (ward, word) USING (ward) ORDER BY 1;
-- Conditions
SELECT id, CASE WHEN amount BETWEEN 25 AND 100 THEN 'low' WHEN amount IS NULL THEN 'none' ELSE 'other' END AS a, if(paid, 1, 0) AS b, coalesce(speed, 0) AS c, ward IN (1, 3) AS d, paid IS NOT TRUE AS e, speed > 0 IS FALSE AS k, paid IS DISTINCT FROM false AS f, paid IS NOT DISTINCT FROM NULL AS g, NOT (id <> 2 AND id >= 1 OR id <= 0) AS h, (ward, id) IN ((1, 2)) AS i, ward NOT IN (1, 2) IS NULL AS j FROM city_fines ORDER BY id;
-- Text
SELECT lower(kind) AS a, upper(kind) AS b, trim(kind) AS c, ltrim(kind) AS d, length(kind) AS e, substr(kind, 2, 3) AS f, left(kind, 2) AS g, replace(kind, 'e', '''') AS h, kind || '\' AS i, concat(kind, '-', ward) AS j, strpos(kind, 'e') AS k, starts_with(kind, 'Me') AS l, kind LIKE '%\%' AS m, kind NOT ILIKE 'm%' AS n, regexp_matches(kind, '^\w+er') AS o FROM city_fines ORDER BY id;
-- Dates
SELECT year(issued) AS a, quarter(issued) AS b, month(issued) AS c, day(issued) AS d, extract(hour FROM seen) AS e, date_trunc('month', seen) AS f, CAST(issued + INTERVAL 1 MONTH AS DATE) AS g, issued >= DATE '2024-01-01' AS h, seen::DATE AS i, seen - INTERVAL '2 days' AS j FROM city_fines ORDER BY id;
-- A date written as text
SELECT id FROM city_fines WHERE issued >= '2024-01-01' AND seen BETWEEN '2024-02-29' AND '2024-07-04 11:00:00' OR issued IN ('2023-01-31') ORDER BY id;
-- Casts
SELECT amount::INTEGER AS a, id::VARCHAR AS b, try_cast(kind AS DOUBLE) AS c, speed::DECIMAL(9, 1) AS d, paid::INT AS e, amount::DECIMAL AS f, amount::VARCHAR AS g FROM city_fines ORDER BY id;
-- A median by numbered rows
SELECT avg(amount) AS median FROM (SELECT amount, row_number() OVER (ORDER BY amount) AS place, count(*) OVER () AS n FROM city_fines WHERE amount IS NOT NULL) WHERE place IN (floor((n + 1) / 2), ceil((n + 1) / 2));
-- A table's columns renamed
SELECT b, c FROM city_wards w (a, b, c) ORDER BY a;
-- A selected column's name inside an aggregate, and columns without names
SELECT ward + 1 AS next, sum(next), count(*), 1 - (2 - 3) FROM city_fines GROUP BY 1 ORDER BY 1;
-- Grouping by a subquery's column, beside a window
SELECT y, count(*) AS n, rank() OVER (ORDER BY count(*) DESC, y) AS place FROM (SELECT year(issued) AS y FROM city_fines) GROUP BY y ORDER BY place;
-- The last instant of a day stays in that day
SELECT ward, day(TIMESTAMP '2024-02-29 23:59:59.999999') AS day FROM city_wards ORDER BY 1;
