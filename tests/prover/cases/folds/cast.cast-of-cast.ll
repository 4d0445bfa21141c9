; expect: proved
; A sign extension of a zero extension is one zero extension.

define i64 @src(i8 %x) {
  %a = zext i8 %x to i32
  %r = sext i32 %a to i64
  ret i64 %r
}

define i64 @tgt(i8 %x) {
  %r = zext i8 %x to i64
  ret i64 %r
}
