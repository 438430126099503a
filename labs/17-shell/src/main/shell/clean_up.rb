# Cleans up after a trial run.
#
#   1. Prints how many rows user_info has.
#   2. Empties user_info, which keeps its families, its settings and its regions.
#   3. Drops every table whose name begins with tmp_. There can be any number of them, enabled or
#      not. Every other table stays.

# 17.6 is not done yet: put your answer in place of this line.
