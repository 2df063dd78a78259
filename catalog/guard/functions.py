"""What may stand before an opening parenthesis. Nothing here reads a file, a setting or a clock."""

_ARITHMETIC = """
    abs acos asin atan atan2 cbrt ceil ceiling cos degrees exp floor greatest isfinite isinf isnan
    least ln log log10 log2 mod pi pow power radians round round_even sign sin sqrt tan trunc
"""
_AGGREGATES = """
    any_value arg_max arg_min argmax argmin array_agg avg bool_and bool_or corr count count_if
    countif covar_pop covar_samp first group_concat grouping grouping_id kurtosis last list listagg
    max max_by median min min_by mode percentile_cont percentile_disc quantile quantile_cont
    quantile_disc regr_count regr_intercept regr_r2 regr_slope skewness stddev stddev_pop
    stddev_samp string_agg sum var_pop var_samp variance
"""
_WINDOWS = """
    cume_dist dense_rank first_value lag last_value lead nth_value ntile percent_rank rank
    row_number
"""
_TEXT = """
    char_length chr concat concat_ws contains ends_with format instr jaro_winkler_similarity lcase
    left len length levenshtein lower lpad ltrim position prefix printf regexp_extract
    regexp_extract_all regexp_full_match regexp_matches regexp_replace regexp_split_to_array repeat
    replace reverse right rpad rtrim split split_part starts_with str_split string_split
    string_to_array strip_accents strpos substr substring suffix translate trim ucase upper
"""
_DATES = """
    date_add date_diff date_part date_sub date_trunc datediff datepart day dayname dayofweek
    dayofyear epoch extract hour isodow last_day make_date minute month monthname quarter strftime
    strptime try_strptime week year
"""
_LISTS = """
    array array_contains array_length array_to_string generate_series list_concat list_contains
    list_distinct list_extract list_filter list_has_any list_max list_min list_position
    list_reverse_sort list_slice list_sort list_transform list_value range row struct_pack
    unnest
"""
_GENERAL = "cast coalesce columns getvariable if ifnull nullif try try_cast typeof"
_SYNTAX = """
    all and anti any as between by case char cube decimal distinct else except exclude exists filter
    for from group having ilike in intersect interval join lateral like limit materialized name not
    nulls numeric offset on or over pivot qualify rename rollup select sets some then union unpivot
    using values varchar when where
"""

CALLABLE = frozenset(
    " ".join([_ARITHMETIC, _AGGREGATES, _WINDOWS, _TEXT, _DATES, _LISTS, _GENERAL, _SYNTAX]).split()
)
