; expect: refuted
; needs: undef
; The sign of the first NaN is settled before any pick from %y.
define <2 x half> @src(half %x, half %y) {
  %n = fadd half %x, 0xH7E00
  %m = fadd half %y, 0xH7E00
  %u = fcmp uno half %y, 0.0
  %c = select i1 %u, half %n, half %n
  %a = insertelement <2 x half> poison, half %c, i32 0
  %b = insertelement <2 x half> %a, half %m, i32 1
  ret <2 x half> %b
}

define <2 x half> @tgt(half %x, half %y) {
  %n = fadd half %x, 0xH7E00
  %m = fadd half %y, 0xH7E00
  %c = call half @llvm.copysign(half %n, half %m)
  %a = insertelement <2 x half> poison, half %c, i32 0
  %b = insertelement <2 x half> %a, half %m, i32 1
  ret <2 x half> %b
}
