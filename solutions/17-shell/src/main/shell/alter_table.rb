# Changes the schema of user_info, which has rows, and leaves it enabled.
#
#   base_info    is to keep 5 versions of each cell
#   login        is a new family, whose blocks stay in the cache longest (IN_MEMORY)
#   old_info     goes, with its cells
#
# All other cells and settings stay as they are.

# BEGIN 17.2
# One command, so that the regions reopen once.
alter 'user_info',
      { NAME => 'base_info', VERSIONS => 5 },
      { NAME => 'login', IN_MEMORY => true },
      { NAME => 'old_info', METHOD => 'delete' }
# END 17.2
