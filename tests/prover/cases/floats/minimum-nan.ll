; expect: refuted
; needs: defined
; minimum passes a NaN on, and minimumnum drops it.

define half @src(half %x, half %y) {
  %r = call half @llvm.minimum(half %x, half %y)
  ret half %r
}

define half @tgt(half %x, half %y) {
  %r = call half @llvm.minimumnum(half %x, half %y)
  ret half %r
}
