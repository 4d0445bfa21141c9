; expect: not proved
; After a release, another thread may free the object.

@g = global i32 0

define i8 @src(ptr %p) {
  %v = load i8, ptr %p
  store atomic i32 0, ptr @g release, align 4
  ret i8 %v
}

define i8 @tgt(ptr %p) {
  store atomic i32 0, ptr @g release, align 4
  %v = load i8, ptr %p
  ret i8 %v
}
