; expect: not proved
; The alignment of a byval argument is part of how it is passed.

declare void @use(ptr)

define void @src(ptr align 16 %p) {
  call void @use(ptr byval(i8) align 1 %p)
  ret void
}

define void @tgt(ptr align 16 %p) {
  call void @use(ptr byval(i8) align 16 %p)
  ret void
}
