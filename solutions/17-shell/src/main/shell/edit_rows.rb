# Makes four changes to user_info, whose families keep several versions of each cell.
#
#   rk06   is a new row, with base_info:name 王芳 and base_info:age 28, both as text
#   rk01   is to have no extra_info:city, not even an older one
#   rk02   goes altogether
#   rk03   has a counter, base_info:visits, which goes up by 5

# BEGIN 17.3
put 'user_info', 'rk06', 'base_info:name', '王芳'
put 'user_info', 'rk06', 'base_info:age', '28'
deleteall 'user_info', 'rk01', 'extra_info:city'
deleteall 'user_info', 'rk02'
incr 'user_info', 'rk03', 'base_info:visits', 5
# END 17.3
