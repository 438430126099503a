# Creates the table user_info, in three regions: the second starts at 'h' and the third at 'p'.
#
#   base_info    keeps 3 versions of each cell
#   extra_info   keeps each cell for 7 days
#
# Every other setting is the default.

# BEGIN 17.1
create 'user_info',
       { NAME => 'base_info', VERSIONS => 3 },
       { NAME => 'extra_info', TTL => 7 * 24 * 60 * 60 },
       SPLITS => ['h', 'p']
describe 'user_info'
# END 17.1
