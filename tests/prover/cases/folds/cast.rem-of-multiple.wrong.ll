; expect: refuted
; A factor of three does not survive truncation.

define i8 @src(i32 noundef %x) {
  %m = mul nuw i32 %x, 24
  %t = trunc i32 %m to i8
  %r = urem i8 %t, 3
  ret i8 %r
}

define i8 @tgt(i32 noundef %x) {
  ret i8 0
}
