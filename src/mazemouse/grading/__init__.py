"""Grading a class, in stages that are plain functions over plain values.

    uploads.py     files                  -> uploads
    owners.py      uploads and a roster   -> each person's work
    work.py        work and a checker     -> work with its reports
    marks.py       that work              -> rows, with a mark or a question
    documents.py   rows                   -> the name and bytes of each result

Only disk.py, pool.py and the autograder touch the disk, or start a thread or a process.
"""
