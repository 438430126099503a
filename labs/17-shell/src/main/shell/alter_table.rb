# Changes the schema of user_info, which has rows, and leaves it enabled.
#
#   base_info    is to keep 5 versions of each cell
#   login        is a new family, whose blocks stay in the cache longest (IN_MEMORY)
#   old_info     goes, with its cells
#
# All other cells and settings stay as they are.

# 17.2 is not done yet: put your answer in place of this line.
