; expect: proved
; A vector that is loaded only to be reinterpreted is loaded as the scalar.

define i64 @src(ptr %p) {
  %v = load <2 x i32>, ptr %p, align 4
  %r = bitcast <2 x i32> %v to i64
  ret i64 %r
}

define i64 @tgt(ptr %p) {
  %r = load i64, ptr %p, align 4
  ret i64 %r
}
