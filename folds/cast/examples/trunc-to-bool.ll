; Truncation to i1 tests the lowest bit.
define i1 @trunc_to_bool(i32 %x) {
  %r = trunc i32 %x to i1
  ret i1 %r
}
