; expect: proved
; A bitcast to the operand's own type is the operand, also as the base of an address computation.

define ptr @src(ptr %base, i64 %i) {
  %b = bitcast ptr %base to ptr
  %r = getelementptr inbounds i32, ptr %b, i64 %i
  ret ptr %r
}

define ptr @tgt(ptr %base, i64 %i) {
  %r = getelementptr inbounds i32, ptr %base, i64 %i
  ret ptr %r
}
