; expect: proved
; The or plus the and of two values is their sum, with the same overflow.

define i32 @src(i32 noundef %x, i32 noundef %y) {
  %a = or i32 %x, %y
  %b = and i32 %x, %y
  %r = add nuw i32 %a, %b
  ret i32 %r
}

define i32 @tgt(i32 noundef %x, i32 noundef %y) {
  %r = add nuw i32 %x, %y
  ret i32 %r
}
