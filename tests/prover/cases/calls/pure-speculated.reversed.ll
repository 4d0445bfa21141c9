; expect: proved
; A call that touches no memory may still be undefined.

declare i8 @pure(i8) memory(none) nounwind willreturn

define void @src(i8 %x) {
  %a = call i8 @pure(i8 %x)
  ret void
}

define void @tgt(i8 %x) {
  ret void
}
