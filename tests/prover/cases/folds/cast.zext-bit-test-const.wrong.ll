; expect: refuted
; The always-true compare is sign-extended here, so the result is all ones and not one.

define i32 @src(i32 %x) {
  %a = and i32 %x, 32
  %c = icmp ne i32 %a, 8
  %r = sext i1 %c to i32
  ret i32 %r
}

define i32 @tgt(i32 %x) {
  ret i32 1
}
