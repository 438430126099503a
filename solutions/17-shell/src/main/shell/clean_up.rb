# Cleans up after a trial run.
#
#   1. Prints how many rows user_info has.
#   2. Empties user_info, which keeps its families, its settings and its regions.
#   3. Drops every table whose name begins with tmp_. There can be any number of them, enabled or
#      not. Every other table stays.

# BEGIN 17.6
count 'user_info'
truncate_preserve 'user_info'
list('tmp_.*').each do |table|
  disable table
  drop table
end
# END 17.6
