; expect: not proved
; z3: skip
; With an undef input the difference may be negative.
declare float @sqrtf(float) memory(errnomem: write) nounwind willreturn

define void @src(i8 %x) {
  ret void
}

define void @tgt(i8 %x) {
  %d = sub i8 %x, %x
  %f = sitofp i8 %d to float
  call float @sqrtf(float %f)
  ret void
}
