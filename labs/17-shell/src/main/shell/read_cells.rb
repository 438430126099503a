# Prints two things from user_info, and no other cells.
#
#   1. The three newest versions of extra_info:city in the row rk01.
#   2. The counter base_info:visits, as a decimal number, of the row whose key is the int 200:
#      the four bytes 00 00 00 C8.

# 17.4 is not done yet: put your answer in place of this line.
