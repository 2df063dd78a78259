"""What a warm Python step costs beyond one run of its code in a plain process."""

import pandas as pd

from mcp_server.access import OPERATOR
from mcp_server.desk import Desk
from mcp_server.session import Session
from mcp_server.tools.python import run_python
from mcp_server.tools.queries import run_sql
from tests.benchmarks.bench import Times, judge, processor_ms, report

RUNS = 9
COLLEGES = """
    SELECT instnm AS name, stabbr AS state, control, applcn AS applied, admssn AS admitted
    FROM adm2021 JOIN hd2021 USING (unitid) WHERE applcn > 0 AND admssn > 0
"""
STEPS = {
    "quantiles by state": "result = r1.groupby('state').applied.quantile(0.9)",
    "a derived column": "result = r1.assign(rate_percent=100 * r1.admitted / r1.applied)",
    "a regression": "from statsmodels.formula.api import ols\n"
    "result = ols('admitted ~ applied + C(control)', r1).fit().params.rename('slope')",
    "a constant, so every disturbance": "result = {'n': len(r1), 'typed': 42}",
}


def run(bench):
    with Desk(bench.settings()) as desk:
        session = Session.open(desk, OPERATOR, role="model")
        rows = run_sql(session, COLLEGES)
        frame = pd.DataFrame(rows.rows, columns=[column.name for column in rows.columns])
        with (cold := Times()).taking():
            run_python(session, "result = len(r1)")
        report(f"the first step, on {len(frame):,} rows", cold)
        for what, code in STEPS.items():
            ours, plain, before = Times(), Times(), processor_ms()
            for _ in range(RUNS):
                with ours.taking():
                    run_python(session, code)
                with plain.taking():
                    exec(code, {"r1": frame.copy()})
            judge(f"ms added to {what}", round(ours.median - plain.median), 500)
            used = (processor_ms() - before) / RUNS
            report("  processor time of both runs, in all processes", f"{used:,.0f} ms")
