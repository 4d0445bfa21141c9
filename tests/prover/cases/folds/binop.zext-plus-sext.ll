; expect: proved
; The two extensions of one boolean cancel.

define i32 @src(i1 %b) {
  %z = zext i1 %b to i32
  %s = sext i1 %b to i32
  %r = add i32 %z, %s
  ret i32 %r
}

define i32 @tgt(i1 %b) {
  ret i32 0
}
