; expect: proved
; Without noundef, range is not undefined behaviour.

define void @src(i8 %x) {
  ret void
}

define void @tgt(i8 range(i8 0, 10) %x) {
  ret void
}
