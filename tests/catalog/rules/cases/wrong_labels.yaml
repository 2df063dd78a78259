refused:
  on the code alone: select label from hd2021 h join codes c on c.code = h.control
  every year's labels: select label from hd2021 join codes on code = control and variable = 'control'
  another variable's labels: |
    select label from hd2021 join codes on code = control and variable = 'sector' and table_name = 'hd2021'
clean:
  the natural way: |
    select c.label, count(*) from hd2021 h
    join codes c on c.table_name = 'hd2021' and c.variable = 'control' and c.code = h.control group by 1
  narrowed first: |
    with c as (select code, label from codes where table_name = 'hd2021' and variable = 'control')
    select label from hd2021 h left join c on h.control = c.code
  in a subquery: |
    select (select label from codes where table_name = 'hd2021' and variable = 'sector' and code = sector) from hd2021
