; expect: proved
; Locals and constants are outside every memory attribute.

@k = constant [2 x i16] [i16 258, i16 772]

define i16 @src(ptr %p) {
  %a = alloca i8
  store i8 0, ptr %a
  store i8 0, ptr %p
  %v = load i16, ptr @k
  ret i16 %v
}

define i16 @tgt(ptr %p) memory(argmem: write) {
  %a = alloca i8
  store i8 0, ptr %a
  store i8 0, ptr %p
  %v = load i16, ptr @k
  ret i16 %v
}
