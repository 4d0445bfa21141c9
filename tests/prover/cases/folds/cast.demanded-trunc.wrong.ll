; expect: refuted
; The mask that cleared the dropped bits is removed while the truncation keeps its nuw flag.

define i16 @src(i32 %x) {
  %a = and i32 %x, 65535
  %r = trunc nuw i32 %a to i16
  ret i16 %r
}

define i16 @tgt(i32 %x) {
  %r = trunc nuw i32 %x to i16
  ret i16 %r
}
