; expect: refuted
; The LLVM 22 LangRef orders -0.0 below +0.0 for minnum without nsz, so the only allowed result is -0.0.
declare half @llvm.minnum.f16(half, half)

define half @src() {
  %least = call half @llvm.minnum.f16(half 0xH0000, half 0xH8000)
  ret half %least
}

define half @tgt() {
  ret half 0xH0000
}
