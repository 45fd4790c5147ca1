"""The lab: one web page in which a student writes, watches and checks a search.

page.py makes the page, with Python packed into it. In the browser, scripts/lab.js runs the page,
and worker.py answers it with the same checker, engine and lessons as the commands use.
"""
