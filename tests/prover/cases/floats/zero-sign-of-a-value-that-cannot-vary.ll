; expect: not refuted
; %zero is computed from undef, and has one value.
define noundef half @src(i16 %x) {
  %none = and i16 %x, 0
  %zero = bitcast i16 %none to half
  %r = fneg nsz half %zero
  %one = freeze half %r
  call void @llvm.assume(i1 true) ["noundef"(i16 %none)]
  ret half %one
}

define noundef half @tgt(i16 %x) {
  %none = and i16 %x, 0
  %zero = bitcast i16 %none to half
  %r = fneg nsz half %zero
  ret half %r
}
