# Prints two things from user_info, and no other cells.
#
#   1. The three newest versions of extra_info:city in the row rk01.
#   2. The counter base_info:visits, as a decimal number, of the row whose key is the int 200:
#      the four bytes 00 00 00 C8.

# BEGIN 17.4
get 'user_info', 'rk01', { COLUMN => 'extra_info:city', VERSIONS => 3 }
get_counter 'user_info', "\x00\x00\x00\xC8", 'base_info:visits'
# END 17.4
