; expect: not proved
; A callee cannot read freed memory either.

declare i8 @peek(ptr) memory(argmem: read) nounwind willreturn
declare void @free(ptr)

define i8 @src(ptr %p) {
  %v = call i8 @peek(ptr %p)
  call void @free(ptr %p)
  ret i8 %v
}

define i8 @tgt(ptr %p) {
  call void @free(ptr %p)
  %v = call i8 @peek(ptr %p)
  ret i8 %v
}
