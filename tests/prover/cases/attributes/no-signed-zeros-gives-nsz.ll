; expect: not refuted
define float @src(i1 %c, float %x) "no-signed-zeros-fp-math"="true" {
  %a = alloca float
  store float %x, ptr %a
  br i1 %c, label %t, label %e
t:
  store float 1.0, ptr %a
  br label %e
e:
  %r = load float, ptr %a
  ret float %r
}

define float @tgt(i1 %c, float %x) "no-signed-zeros-fp-math"="true" {
  %r = select nsz i1 %c, float 1.0, float %x
  ret float %r
}
