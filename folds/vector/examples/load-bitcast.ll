; A vector that is loaded only to be reinterpreted is loaded as the scalar.
define i64 @load_bitcast(ptr %p) {
  %v = load <2 x i32>, ptr %p, align 4
  %r = bitcast <2 x i32> %v to i64
  ret i64 %r
}
