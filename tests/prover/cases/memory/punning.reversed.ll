; expect: proved
; Memory has no types.

define i32 @src(float %x) {
  %v = bitcast float %x to i32
  ret i32 %v
}

define i32 @tgt(float %x) {
  %a = alloca float
  store float %x, ptr %a
  %v = load i32, ptr %a
  ret i32 %v
}
