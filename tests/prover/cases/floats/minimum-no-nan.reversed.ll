; expect: proved
; Without NaNs, minimum and minimumnum agree.

define half @src(half %x, half %y) {
  %r = call nnan half @llvm.minimumnum(half %x, half %y)
  ret half %r
}

define half @tgt(half %x, half %y) {
  %r = call nnan half @llvm.minimum(half %x, half %y)
  ret half %r
}
