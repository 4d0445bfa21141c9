; The two extensions of one boolean cancel.
define i32 @zext_plus_sext(i1 %b) {
  %z = zext i1 %b to i32
  %s = sext i1 %b to i32
  %r = add i32 %z, %s
  ret i32 %r
}
