# Creates the table user_info, in three regions: the second starts at 'h' and the third at 'p'.
#
#   base_info    keeps 3 versions of each cell
#   extra_info   keeps each cell for 7 days
#
# Every other setting is the default.

# 17.1 is not done yet: put your answer in place of this line.
