"""The desk: one offline page in which a teacher shows, sets and grades.

It is a face on the Python that the commands use, which runs in the page as it does in the lab.
"""
