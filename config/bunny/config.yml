# How long the Bunny must last, without extra time: from 1 to 600.
levelSeconds: 60

# With a number here, every run has the same course, as for a contest. Without, each has a new one.
seed:
