; expect: proved
; A factor common to both products moves outside the sum.

define i32 @src(i32 noundef %x, i32 noundef %y, i32 noundef %z) {
  %a = mul i32 %x, %y
  %b = mul i32 %x, %z
  %r = add i32 %a, %b
  ret i32 %r
}

define i32 @tgt(i32 noundef %x, i32 noundef %y, i32 noundef %z) {
  %s = add i32 %y, %z
  %r = mul i32 %x, %s
  ret i32 %r
}
