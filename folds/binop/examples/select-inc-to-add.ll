; A conditional increment is an addition of the extended condition.
define i32 @select_inc_to_add(i1 %c, i32 %x) {
  %a = add i32 %x, 1
  %r = select i1 %c, i32 %a, i32 %x
  ret i32 %r
}
