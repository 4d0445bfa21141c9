; expect: refuted
; needs: defined
; A call that reads memory sees a store.

declare i8 @peek(ptr) memory(argmem: read) nounwind willreturn

define i8 @src(ptr %p) {
  store i8 1, ptr %p
  %a = call i8 @peek(ptr %p)
  store i8 2, ptr %p
  %b = call i8 @peek(ptr %p)
  ret i8 %b
}

define i8 @tgt(ptr %p) {
  store i8 1, ptr %p
  %a = call i8 @peek(ptr %p)
  store i8 2, ptr %p
  ret i8 %a
}
