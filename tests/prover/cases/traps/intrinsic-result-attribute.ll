; expect: refuted
; nofpclass on the result of an intrinsic turns a NaN into poison.

define half @src(half noundef %x) {
  %r = call half @llvm.fabs.f16(half %x)
  ret half %r
}

define half @tgt(half noundef %x) {
  %r = call nofpclass(nan) half @llvm.fabs.f16(half %x)
  ret half %r
}
