; expect: proved
; A call that touches no memory is a function of its arguments.

declare i8 @pure(i8) memory(none) nounwind willreturn

define i8 @src(i8 noundef %x) {
  %a = call i8 @pure(i8 %x)
  ret i8 %a
}

define i8 @tgt(i8 noundef %x) {
  %a = call i8 @pure(i8 %x)
  %b = call i8 @pure(i8 %x)
  ret i8 %b
}
