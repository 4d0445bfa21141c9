; expect: proved
; A vector that is loaded only to read two lanes becomes two scalar loads.

define i32 @src(ptr %p) {
  %v = load <4 x i32>, ptr %p, align 16
  %a = extractelement <4 x i32> %v, i64 2
  %b = extractelement <4 x i32> %v, i64 3
  %r = xor i32 %a, %b
  ret i32 %r
}

define i32 @tgt(ptr %p) {
  %pa = getelementptr inbounds <4 x i32>, ptr %p, i64 0, i64 2
  %a = load i32, ptr %pa, align 8
  %pb = getelementptr inbounds <4 x i32>, ptr %p, i64 0, i64 3
  %b = load i32, ptr %pb, align 4
  %r = xor i32 %a, %b
  ret i32 %r
}
