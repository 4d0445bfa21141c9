; expect: proved
; z3: skip
declare void @free(ptr)

define void @src(ptr %p, i1 %x) {
  %c = freeze i1 %x
  br i1 %c, label %a, label %b
a:
  store i8 1, ptr %p
  call void @free(ptr %p)
  br label %b
b:
  ret void
}

define void @tgt(ptr %p, i1 %x) {
  %c = freeze i1 %x
  br i1 %c, label %a, label %b
a:
  call void @free(ptr %p)
  br label %b
b:
  ret void
}
